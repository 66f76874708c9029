// The inner loops of sums, powers, evaluation and the NTT, on runs of tight blocks. Each lane works alone, and products
// go in pairs. ts/field/polynomial.ts and ntt.ts feed them.
#include "exports/calls.h"

// Adds the first `elements` of a to the block `total`. The spare lanes of a are overwritten.
void vector_sum(fe *total, fe *a, unsigned elements) {
  unsigned count = (elements + FIELD_LANES - 1) / FIELD_LANES;
  if (elements % FIELD_LANES)
    fe_select(&a[count - 1], ~0U << elements % FIELD_LANES, &(fe){0}, &a[count - 1]);
  // By halves, so that no addition waits for the one before.
  for (; count > 1; count -= count / 2)
    vector_add(a, a, a + count - count / 2, count / 2);
  vector_add(total, total, a, 1);
}

// From the first two blocks, makes an even `count` more: each is `step` times the one two places before.
void vector_extend_powers(fe *r, const fe *step, unsigned count) {
  for (unsigned i = 0; i < count; i += 2)
    fe_mul_pair(&r[i + 2], &r[i], step, &r[i + 3], &r[i + 1], step);
}

// Horner's rule on `count` blocks: value = value x + coefficient, for each of the `terms` coefficients from the last.
void vector_horner(fe *values, const fe *x, unsigned count, const fe *coefficients, unsigned terms) {
  while (terms-- > 0) {
    vector_mul(values, values, x, count);
    // A product takes one sum, so only the last has to be tight.
    for (fe *value = values; value < values + count; value++) {
      if (terms > 0)
        fe_add(value, value, &coefficients[terms]);
      else
        vector_add(value, value, coefficients, 1);
    }
  }
}

// (low, high) = (low + product, low - product). Loose results take one carry, and tight ones two.
INLINE void butterfly(fe *low, fe *high, const fe *product, bool make_tight) {
  if (make_tight) {
    fe_combine_small(high, 1, low, -1, product);
    fe_combine_small(low, 1, low, 1, product);
  } else {
    fe_combine_small(low, 1, low, 0, low);
    fe_sub(high, low, product);
    fe_add(low, low, product);
  }
}

// One level of Cooley and Tukey's butterflies, on `groups` groups that each have two halves of 2^half_bits blocks.
// Group g becomes low + twiddles[g] high and low - twiddles[g] high. The blocks may be loose, before and after, but the
// last level, whose halves are single blocks, leaves them tight.
void vector_butterflies(fe *a, const fe *twiddles, unsigned groups, unsigned half_bits) {
  unsigned half = 1U << half_bits, count = groups << half_bits;
  for (unsigned i = 0; i < count; i += 2) {
    unsigned j = i + 1 < count ? i + 1 : i;
    // Butterfly i has a whole upper half before it for each earlier group.
    fe *first = a + i + (i & -half), *second = a + j + (j & -half), products[2];
    fe_mul_pair(&products[0], first + half, &twiddles[i >> half_bits], &products[1], second + half,
                &twiddles[j >> half_bits]);
    butterfly(first, first + half, &products[0], half == 1);
    if (j > i)
      butterfly(second, second + half, &products[1], half == 1);
  }
}
