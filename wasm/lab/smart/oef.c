// An optimal extension field's conversions, sums and products. The product is one level of Karatsuba.
#include "field/field.h"

enum { MAX_HALF = NUMBER_WORDS / 2 };
_Static_assert(MAX_HALF <= 4, "a column of half products fits 64 bits");

INLINED uint32_t subfield_reduce_var(int64_t x) {
  uint32_t low_bits = (1U << field.k) - 1;
  x = (x & low_bits) + (x >> field.k) * field.c;
  if ((uint64_t)x < field.p)
    return (uint32_t)x;
  while (x >> field.k)
    x = (x & low_bits) + (x >> field.k) * field.c;
  return (uint32_t)(x >= field.p ? x - field.p : x);
}

// For a + b below 2 p. Whether it wraps cannot be predicted, so it does not branch.
INLINE uint32_t subfield_add(uint32_t a, uint32_t b, uint32_t p) {
  uint32_t sum = a + b - p;
  return sum + (p & (0 - (sum >> 31)));
}

void fe_add(fe *r, const fe *a, const fe *b) {
  for (unsigned i = 0, m = field.words, p = field.p; i < m; i++)
    r->word[i] = subfield_add(a->word[i], b->word[i], p);
}

void fe_sub(fe *r, const fe *a, const fe *b) {
  for (unsigned i = 0, m = field.words, p = field.p; i < m; i++)
    r->word[i] = subfield_add(a->word[i], p - b->word[i], p);
}

// One coefficient of each of Karatsuba's three polynomials: an operand is low + high x^half.
typedef struct {
  uint32_t low, high, sum;
} halves;

INLINE halves split(const fe *a, unsigned i, unsigned half) {
  uint32_t low = a->word[i], high = half + i < field.words ? a->word[half + i] : 0;
  return (halves){low, high, subfield_add(low, high, field.p)};
}

// Congruent to x, and below 2^50.
INLINE int64_t fold(uint64_t x) {
  return (int64_t)((x & ((1U << field.k) - 1)) + (x >> field.k) * field.c);
}

// 3 ceil(m / 2)^2 word products, where the schoolbook takes m^2.
OUTLINED void fe_mul(fe *r, const fe *a, const fe *b) {
  unsigned m = field.words, half = (m + 1) / 2;
  halves left[MAX_HALF], right[MAX_HALF];
  for (unsigned i = 0; i < half; i++) {
    left[i] = split(a, i, half);
    right[i] = split(b, i, half);
  }

  // Columns i and half + i of a half product take `half` terms between them, so each pass works on both.
  int64_t product[4 * MAX_HALF]; // each below 2^52 in size
  for (unsigned i = 0; i < half; i++) {
    uint64_t low = 0, high = 0, sum = 0, upper_low = 0, upper_high = 0, upper_sum = 0;
    for (unsigned j = 0; j <= i; j++) {
      low += (uint64_t)left[j].low * right[i - j].low;
      high += (uint64_t)left[j].high * right[i - j].high;
      sum += (uint64_t)left[j].sum * right[i - j].sum;
    }
    for (unsigned j = i + 1; j < half; j++) {
      upper_low += (uint64_t)left[j].low * right[half + i - j].low;
      upper_high += (uint64_t)left[j].high * right[half + i - j].high;
      upper_sum += (uint64_t)left[j].sum * right[half + i - j].sum;
    }
    int64_t shared = fold(upper_low) - fold(high);
    product[i] = fold(low);
    product[half + i] = fold(sum) - fold(low) + shared;
    product[2 * half + i] = fold(upper_sum) - fold(upper_high) - shared;
    product[3 * half + i] = fold(upper_high);
  }
  for (unsigned i = 0; i < m; i++)
    r->word[i] = subfield_reduce_var(product[i] + field.omega * product[m + i]);
}

void fe_load(fe *r, const number in[1]) {
  number rest = *in;
  *r = (fe){0};
  for (unsigned i = 0; i < field.words; i++) {
    uint64_t remainder = 0;
    for (unsigned j = field.words; j-- > 0;) {
      uint64_t dividend = remainder << 32 | rest.word[j];
      rest.word[j] = (uint32_t)(dividend / field.p);
      remainder = dividend % field.p;
    }
    r->word[i] = (uint32_t)remainder;
  }
}

void fe_store(number out[1], const fe *a) {
  *out = (number){0};
  for (unsigned i = field.words; i-- > 0;) {
    uint64_t carry = a->word[i];
    for (unsigned j = 0; j < field.words; j++) {
      carry += (uint64_t)out->word[j] * field.p;
      out->word[j] = (uint32_t)carry;
      carry >>= 32;
    }
  }
}

uint32_t fe_parity(const fe *a) {
  for (unsigned i = 0; i < field.words; i++)
    if (a->word[i])
      return a->word[i] & 1;
  return 0;
}
