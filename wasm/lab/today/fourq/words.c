// The wide kernel: 12 products of 64-bit words in a product, and 8 in a square.
#include "lab/today/fourq/field.h"

static const residue PRIME = ((residue)1 << PRIME_BITS) - 1;

// For anything up to 2 p.
INLINE residue fold(residue x) {
  return (x & PRIME) + (x >> PRIME_BITS);
}

INLINE residue plus(residue a, residue b) {
  return fold(a + b);
}

INLINE residue minus(residue a, residue b) {
  residue difference = a - b;
  return (difference & PRIME) - (difference >> PRIME_BITS);
}

// The upper words are below 2^63, so the middle column fits in 128 bits with its carry. Both halves of the product,
// cut at bit 127, are at most p.
INLINE residue times(residue a, residue b) {
  residue a0 = (uint64_t)a, a1 = a >> 64, b0 = (uint64_t)b, b1 = b >> 64;
  residue low = a0 * b0;
  residue middle = a0 * b1 + a1 * b0 + (low >> 64);
  residue high = a1 * (uint64_t)(b1 + b1) + (middle >> 63);
  return plus(high, (middle << 64 | (uint64_t)low) & PRIME);
}

OUTLINED void fe_mul(fe *r, const fe *a, const fe *b) {
  residue reals = times(a->real, b->real), imaginaries = times(a->imaginary, b->imaginary);
  residue all = times(plus(a->real, a->imaginary), plus(b->real, b->imaginary));
  *r = (fe){minus(reals, imaginaries), minus(all, plus(reals, imaginaries))};
}

OUTLINED void fe_sqr(fe *r, const fe *a) {
  residue cross = times(a->real, a->imaginary);
  *r = (fe){times(plus(a->real, a->imaginary), minus(a->real, a->imaginary)), plus(cross, cross)};
}

INLINED void fe_add(fe *r, const fe *a, const fe *b) {
  *r = (fe){plus(a->real, b->real), plus(a->imaginary, b->imaginary)};
}

INLINED void fe_sub(fe *r, const fe *a, const fe *b) {
  *r = (fe){minus(a->real, b->real), minus(a->imaginary, b->imaginary)};
}

// The factor is a literal, so only the steps that it needs are compiled.
INLINE residue scaled(residue x, int factor) {
  residue sum = 0;
  UNROLLED
  for (int bit = 0; bit < 5; bit++, x = plus(x, x))
    if (__builtin_abs(factor) >> bit & 1)
      sum = __builtin_abs(factor) % (1 << bit) ? plus(sum, x) : x;
  return factor < 0 ? sum ^ PRIME : sum;
}

INLINED void fe_combine(fe *r, int a_times, const fe *a, int b_times, const fe *b) {
  fe first = {scaled(a->real, a_times), scaled(a->imaginary, a_times)};
  if (b_times == 0)
    *r = first;
  else
    fe_add(r, &first, &(fe){scaled(b->real, b_times), scaled(b->imaginary, b_times)});
}

void fe_conjugate(fe *r, const fe *a) {
  *r = (fe){a->real, a->imaginary ^ PRIME};
}

void fe_load_parts(fe *r, const number parts[2]) {
  *r = (fe){*(const residue *)&parts[0], *(const residue *)&parts[1]};
}

void fe_store_parts(number parts[2], const fe *a) {
  parts[0] = parts[1] = (number){0};
  *(residue *)&parts[0] = a->real;
  *(residue *)&parts[1] = a->imaginary;
}
