// Products and squares on integer limbs. The header PRIME_REDUCTION has the kernel's reduce_product.
// P-256's is montgomery.h: see built/secp256r1.h.
#include PRIME_REDUCTION

OUTLINED void fe_mul(fe *r, const fe *a, const fe *b) {
  factors f = read_factors(a, b, false);
  reduce_product(r, &f);
}

OUTLINED void fe_sqr(fe *r, const fe *a) {
  factors f = read_factors(a, a, true);
  reduce_product(r, &f);
}
