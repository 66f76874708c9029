#include "protocol/ecdsa.h"
#include "group/guard.h"
#include "group/sec1.h"

// Sets r to the x of R modulo n, and returns the recovery bits. Constant time.
static OUTLINED uint32_t r_and_recovery_id(number *r, const affine *big_r) {
  number x, y;
  affine_store(&x, &y, big_r);
  modn_reduce(r, &x);
  // Recovery is offered only for cofactor 1. Other curves skip the compression bit, which costs a binary curve an
  // inversion.
  if (number_length_var(&curve.cofactor) > 1)
    return 0;
  return affine_compression_bit(big_r) | (~number_is_below(&x, &order.n) & 2);
}

bool ecdsa_sign(ecdsa_signature *signature, const number *digest, const number *secret, const number *nonce) {
  point product;
  affine big_r;
  number nonce_inverse;
  number *s = &signature->s;
  multiply_base(&product, nonce);
  point_to_affine_guarded(&big_r, &product);
  signature->recovery = r_and_recovery_id(&signature->r, &big_r);
  modn_invert(&nonce_inverse, nonce);
  modn_mul(s, &signature->r, secret);
  modn_add(s, s, digest);
  modn_mul(s, s, &nonce_inverse);
  return !(number_is_zero(&signature->r) | number_is_zero(s));
}

void ecdsa_lower_s(ecdsa_signature *signature) {
  number negated;
  choice high = modn_is_high(&signature->s);
  modn_negate(&negated, &signature->s);
  number_select(&signature->s, high, &negated, &signature->s);
  signature->recovery ^= high & 1;
}

// (u, v) = (a, b) / divisor.
static OUTLINED void divide_pair_var(number *u, number *v, const number *a, const number *b, const number *divisor) {
  number inverse;
  modn_invert_var(&inverse, divisor);
  modn_montgomery(&inverse, &inverse, &order.r_squared);
  modn_montgomery(u, a, &inverse);
  modn_montgomery(v, b, &inverse);
}

void ecdsa_verification_scalars_var(number *u, number *v, const ecdsa_signature *signature, const number *digest) {
  divide_pair_var(u, v, digest, &signature->r, &signature->s);
}

OUTLINED bool ecdsa_matches_var(const point *big_r, const number *r) {
  if (point_is_identity_var(big_r))
    return false;
  if (number_length_var(&curve.cofactor) <= 3)
    return point_x_reduces_to_var(big_r, r);
  affine p;
  number x;
  point_to_affine(&p, big_r);
  r_and_recovery_id(&x, &p);
  return number_equals(&x, r);
}

bool ecdsa_recovery_matches_var(const point *big_r, uint32_t recovery) {
  affine p;
  number r;
  point_to_affine(&p, big_r);
  return r_and_recovery_id(&r, &p) == recovery;
}

// Section 4.1.6: Q = (s R - digest G) / r.
bool ecdsa_recover_var(point *public_key, const ecdsa_signature *signature, const number *digest) {
  number x = signature->r;
  affine big_r;
  if (((signature->recovery & 2) && number_add(&x, &x, &order.n)) ||
      !affine_from_x_var(&big_r, &x, signature->recovery & 1))
    return false;
  number u, v;
  divide_pair_var(&u, &v, digest, &signature->s, &signature->r);
  modn_negate(&u, &u);
  multiply_double_var(public_key, &u, &big_r, &v);
  return !point_is_identity_var(public_key);
}
