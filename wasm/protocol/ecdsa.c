#include "protocol/ecdsa.h"

// Sets r to the x of R modulo n, and returns the recovery bits. Constant time.
static OUTLINED uint32_t describe(number *r, const point *big_r) {
  affine p;
  number x, y;
  point_to_affine(&p, big_r);
  affine_store(&x, &y, &p);
  scalar_reduce(r, &x);
  // Recovery needs cofactor 1, and the bit costs a binary curve an inversion.
  if (number_length_var(&curve.cofactor) > 1)
    return 0;
  return affine_compression_bit(&p) | (~number_is_below(&x, &order.n) & 2);
}

bool ecdsa_sign(ecdsa_signature *signature, const number *digest, const number *secret, const number *nonce) {
  point big_r;
  number nonce_inverse;
  number *s = &signature->s;
  multiply_base(&big_r, nonce);
  signature->recovery = describe(&signature->r, &big_r);
  scalar_invert(&nonce_inverse, nonce);
  scalar_mul(s, &signature->r, secret);
  scalar_add(s, s, digest);
  scalar_mul(s, s, &nonce_inverse);
  return !(number_is_zero(&signature->r) | number_is_zero(s));
}

void ecdsa_lower_s(ecdsa_signature *signature) {
  number negated;
  mask high = scalar_is_high(&signature->s);
  scalar_negate(&negated, &signature->s);
  number_select(&signature->s, high, &negated, &signature->s);
  signature->recovery ^= high & 1;
}

// (u, v) = (a, b) / divisor.
static OUTLINED void divide_both(number *u, number *v, const number *a, const number *b, const number *divisor) {
  number inverse;
  scalar_invert(&inverse, divisor);
  scalar_mul(u, a, &inverse);
  scalar_mul(v, b, &inverse);
}

void ecdsa_verification_scalars(number *u, number *v, const ecdsa_signature *signature, const number *digest) {
  divide_both(u, v, digest, &signature->r, &signature->s);
}

OUTLINED bool ecdsa_matches_var(const point *big_r, const number *r) {
  if (fe_is_zero_var(&big_r->z))
    return false;
  number x;
  if (number_length_var(&curve.cofactor) > 3) {
    describe(&x, big_r);
    number_sub(&x, &x, r);
    return number_is_zero(&x);
  }
  // About one x for each unit of the cofactor reduces to r, and trying each is cheaper than an inversion.
  fe denominator, candidate;
  point_x_denominator(&denominator, big_r);
  for (x = *r; !number_is_below(&field.largest, &x);) {
    affine_load_x(&candidate, &x);
    fe_mul(&candidate, &candidate, &denominator);
    if (fe_equal_var(&candidate, &big_r->x))
      return true;
    if (number_add(&x, &x, &order.n))
      break;
  }
  return false;
}

bool ecdsa_recovery_matches_var(const point *big_r, uint32_t recovery) {
  number r;
  return describe(&r, big_r) == recovery;
}

// Section 4.1.6: Q = (s R - digest G) / r.
bool ecdsa_recover_var(point *public_key, const ecdsa_signature *signature, const number *digest) {
  number x = signature->r;
  if (((signature->recovery & 2) && number_add(&x, &x, &order.n)) || number_is_below(&field.largest, &x))
    return false;
  affine big_r;
  affine_load_x(&big_r.x, &x);
  if (!affine_decompress_var(&big_r, signature->recovery & 1))
    return false;
  number u, v;
  divide_both(&u, &v, digest, &signature->s, &signature->r);
  scalar_negate(&u, &u);
  multiply_double_var(public_key, &u, &big_r, &v);
  return !fe_is_zero_var(&public_key->z);
}
