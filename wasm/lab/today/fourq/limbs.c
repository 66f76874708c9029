// The scalar kernel: 75 integer products in a product and 50 in a square, and one carry chain for each part.
#include "lab/today/fourq/field.h"

typedef struct {
  int64_t limb[LIMBS];
} widened;

INLINE widened read_part(const fe *a, int part) {
  widened r;
  UNROLLED
  for (int i = 0; i < LIMBS; i++) {
    r.limb[i] = a->part[part][i];
    CHECK(__builtin_llabs(r.limb[i]) <= 2 * (LIMB_MASK + LIMB_SLACK));
  }
  return r;
}

INLINE widened combined(int a_times, widened a, int b_times, widened b) {
  UNROLLED
  for (int i = 0; i < LIMBS; i++)
    a.limb[i] = a_times * a.limb[i] + b_times * b.limb[i];
  return a;
}

// Modulo 2^130 - 8. Limbs reach just over 2^28, so a column is below 34 * 2^56.
INLINE widened convolution(widened a, widened b) {
  widened r;
  UNROLLED
  for (int k = 0; k < LIMBS; k++) {
    int64_t sum = 0;
    UNROLLED
    for (int i = k + 1; i < LIMBS; i++)
      sum += a.limb[i] * b.limb[LIMBS + k - i];
    sum *= FOLD;
    UNROLLED
    for (int i = 0; i <= k; i++)
      sum += a.limb[i] * b.limb[k - i];
    r.limb[k] = sum;
  }
  return r;
}

// The top column is below 11 * 2^54, so the last carry is below 2^9.
INLINE void write_carried(int32_t r[LIMBS], widened columns) {
  int64_t *c = columns.limb;
  UNROLLED
  for (int i = 1; i < LIMBS; i++)
    c[i] += c[i - 1] >> LIMB_BITS;
  int64_t lowest = (c[0] & LIMB_MASK) + FOLD * (c[LIMBS - 1] >> LIMB_BITS);
  c[0] = lowest;
  UNROLLED
  for (int i = 0; i < LIMBS; i++)
    r[i] = ((int32_t)c[i] & LIMB_MASK) + (i == 1 ? (int32_t)(lowest >> LIMB_BITS) : 0);
}

OUTLINED void fe_mul(fe *r, const fe *a, const fe *b) {
  widened a0 = read_part(a, 0), b0 = read_part(b, 0), reals = convolution(a0, b0);
  widened a1 = read_part(a, 1), b1 = read_part(b, 1), imaginaries = convolution(a1, b1);
  widened all = convolution(combined(1, a0, 1, a1), combined(1, b0, 1, b1));
  write_carried(r->part[0], combined(1, reals, -1, imaginaries));
  write_carried(r->part[1], combined(1, all, -1, combined(1, reals, 1, imaginaries)));
}

OUTLINED void fe_sqr(fe *r, const fe *a) {
  widened a0 = read_part(a, 0), a1 = read_part(a, 1);
  write_carried(r->part[1], convolution(combined(1, a0, 1, a0), a1));
  write_carried(r->part[0], convolution(combined(1, a0, 1, a1), combined(1, a0, -1, a1)));
}

INLINE void add_limbs(fe *r, const fe *a, int sign, const fe *b) {
  UNROLLED
  for (int i = 0; i < 2 * LIMBS; i++)
    r->part[i / LIMBS][i % LIMBS] = a->part[i / LIMBS][i % LIMBS] + sign * b->part[i / LIMBS][i % LIMBS];
}

INLINED void fe_add(fe *r, const fe *a, const fe *b) {
  add_limbs(r, a, 1, b);
}

INLINED void fe_sub(fe *r, const fe *a, const fe *b) {
  add_limbs(r, a, -1, b);
}

// Every limb passes its excess on at once, which is at most 65.
INLINE void write_tight(int32_t r[LIMBS], widened a) {
  UNROLLED
  for (int i = 0; i < LIMBS; i++) {
    int32_t excess = (int32_t)(a.limb[(i + LIMBS - 1) % LIMBS] >> LIMB_BITS);
    r[i] = ((int32_t)a.limb[i] & LIMB_MASK) + (i == 0 ? FOLD : 1) * excess;
  }
}

INLINED void fe_combine(fe *r, int a_times, const fe *a, int b_times, const fe *b) {
  UNROLLED
  for (int part = 0; part < 2; part++)
    write_tight(r->part[part], combined(a_times, read_part(a, part), b_times, read_part(b, part)));
}

void fe_conjugate(fe *r, const fe *a) {
  write_tight(r->part[0], read_part(a, 0));
  write_tight(r->part[1], combined(-1, read_part(a, 1), 0, (widened){0}));
}

void fe_load_parts(fe *r, const number parts[2]) {
  for (int part = 0; part < 2; part++) {
    widened limbs;
    number_to_limbs(limbs.limb, LIMBS, LIMB_BITS, &parts[part]);
    write_tight(r->part[part], limbs);
  }
}

void fe_store_parts(number parts[2], const fe *a) {
  for (int part = 0; part < 2; part++) {
    widened limbs = read_part(a, part);
    part_from_limbs(&parts[part], limbs.limb, LIMBS, LIMB_BITS);
  }
}
