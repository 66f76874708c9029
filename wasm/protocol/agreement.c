#include "protocol/agreement.h"
#include "group/guard.h"

static OUTLINED void store_x(number *x, const point *p) {
  affine q;
  number y;
  point_to_affine_guarded(&q, p);
  affine_store(x, &y, &q);
}

// The peer's point has order n, so the cofactor can be multiplied into the scalar modulo n. The cofactor is prime to n,
// so the scalar does not become 0.
OUTLINED void ecdh_shared_x(number *x, const number *secret, const affine *peer, bool with_cofactor) {
  number k = *secret;
  point shared;
  if (with_cofactor)
    modn_mul(&k, &curve.cofactor, secret);
  multiply_point(&shared, peer, &k);
  store_x(x, &shared);
}

// Replaces x by MQV's associate value: (x mod 2^t) + 2^t for t = ceil(order.bits / 2), reduced modulo n.
static OUTLINED void associate_value(number *x) {
  unsigned t = (order.bits + 1) / 2;
  uint32_t top = 1U << t % 32;
  x->word[t / 32] = (x->word[t / 32] & (top - 1)) | top;
  for (unsigned i = t / 32 + 1; i < NUMBER_WORDS; i++)
    x->word[i] = 0;
  modn_reduce(x, x);
}

bool mqv_shared_x(number *x, const number *static_secret, const number *ephemeral_secret, const affine *peer_static,
                  const affine *peer_ephemeral) {
  number value, y;
  point sum;
  affine peer;
  table_entry addend;
  affine_store(&value, &y, peer_ephemeral);
  associate_value(&value);
  multiply_point_var(&sum, peer_static, &value);
  entry_from_affine(&addend, peer_ephemeral);
  point_add_mixed_var(&sum, &sum, &addend);
  if (point_to_affine(&peer, &sum))
    return false;

  multiply_base(&sum, ephemeral_secret);
  store_x(&value, &sum);
  associate_value(&value);
  modn_mul(&value, &value, static_secret);
  modn_add(&value, &value, ephemeral_secret);
  if (number_is_zero(&value))
    return false;
  ecdh_shared_x(x, &value, &peer, true);
  return true;
}
