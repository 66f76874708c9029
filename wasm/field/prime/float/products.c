// Two products or two squares at once. The header PRIME_REDUCTION has the kernel's reduce_product.
#include PRIME_REDUCTION

INLINE void read_pair(f64x2 limbs[LIMBS], const fe *first, const fe *second) {
  CHECK(limbs_in_bounds(first) && limbs_in_bounds(second));
  UNROLLED
  for (int j = 0; j < VECTORS; j++) {
    limbs[2 * j] = __builtin_shufflevector(first->vector[j], second->vector[j], 0, 2);
    if (2 * j + 1 < LIMBS)
      limbs[2 * j + 1] = __builtin_shufflevector(first->vector[j], second->vector[j], 1, 3);
  }
}

INLINE void multiply_limbs(f64x2 limbs[LIMBS + 1], const factors *f) {
  const anchors w = load_anchors();
  reduce_product(&w, limbs, f);
  carry_limbs(&w, limbs);
}

INLINE void square_limbs(f64x2 limbs[LIMBS + 1]) {
  factors f;
  f.square = true;
  UNROLLED
  for (int i = 0; i < LIMBS; i++) {
    f.a[i] = limbs[i];
    f.b[i] = limbs[i] + limbs[i];
  }
  multiply_limbs(limbs, &f);
}

INLINE void write_pair(fe *r, fe *s, f64x2 limbs[LIMBS + 1]) {
  limbs[LIMBS] = (f64x2){0};
  UNROLLED
  for (int j = 0; j < VECTORS; j++) {
    r->vector[j] = __builtin_shufflevector(limbs[2 * j], limbs[2 * j + 1], 0, 2);
    s->vector[j] = __builtin_shufflevector(limbs[2 * j], limbs[2 * j + 1], 1, 3);
  }
  SET_MAGNITUDE(r, TIGHT);
  SET_MAGNITUDE(s, TIGHT);
  CHECK(limbs_in_bounds(r) && limbs_in_bounds(s));
}

OUTLINED void fe_mul_pair(fe *r, const fe *a, const fe *b, fe *s, const fe *c, const fe *d) {
  factors f;
  f.square = false;
  read_pair(f.a, a, c);
  read_pair(f.b, b, d);
  f64x2 limbs[LIMBS + 1];
  multiply_limbs(limbs, &f);
  write_pair(r, s, limbs);
}

OUTLINED void fe_sqr_pair(fe *r, const fe *a, fe *s, const fe *c) {
  f64x2 limbs[LIMBS + 1];
  read_pair(limbs, a, c);
  square_limbs(limbs);
  write_pair(r, s, limbs);
}

#ifdef RUNS_OF_SQUARES
OUTLINED void fe_sqr_pair_times(fe *r, fe *s, unsigned times) {
  f64x2 limbs[LIMBS + 1];
  read_pair(limbs, r, s);
  for (; times > 0; times--)
    square_limbs(limbs);
  write_pair(r, s, limbs);
}
#endif

// A product on its own costs as much as two.
void fe_mul(fe *r, const fe *a, const fe *b) {
  fe_mul_pair(r, a, b, r, a, b);
}

void fe_sqr(fe *r, const fe *a) {
  fe_sqr_pair(r, a, r, a);
}
