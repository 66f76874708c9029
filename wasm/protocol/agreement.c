#include "protocol/agreement.h"

static OUTLINED mask store_x(number *x, const point *p) {
  affine q;
  number y;
  mask identity = point_to_affine(&q, p);
  affine_store(x, &y, &q);
  return identity;
}

// The peer's point has order n, so the cofactor can go into the scalar.
OUTLINED bool ecdh_shared_x(number *x, const number *secret, const affine *peer, bool with_cofactor) {
  number k = *secret;
  point shared;
  if (with_cofactor)
    scalar_mul(&k, &curve.cofactor, secret);
  multiply_point(&shared, peer, &k);
  return !store_x(x, &shared);
}

// (x mod 2^t) + 2^t for t = ceil(bits / 2), modulo n.
static OUTLINED void associate_value(number *x) {
  unsigned t = (order.bits + 1) / 2;
  uint32_t top = 1U << t % 32;
  x->word[t / 32] = (x->word[t / 32] & (top - 1)) | top;
  for (unsigned i = t / 32 + 1; i < NUMBER_WORDS; i++)
    x->word[i] = 0;
  scalar_reduce(x, x);
}

bool mqv_shared_x(number *x, const number *static_secret, const number *ephemeral_secret, const affine *peer_static,
                  const affine *peer_ephemeral) {
  number value, y;
  point sum;
  affine peer;
  affine_store(&value, &y, peer_ephemeral);
  associate_value(&value);
  multiply_point_var(&sum, peer_static, &value);
  point_add_affine_var(&sum, &sum, peer_ephemeral);
  if (point_to_affine(&peer, &sum))
    return false;

  multiply_base(&sum, ephemeral_secret);
  store_x(&value, &sum);
  associate_value(&value);
  scalar_mul(&value, &value, static_secret);
  scalar_add(&value, &value, ephemeral_secret);
  return ecdh_shared_x(x, &value, &peer, true);
}
