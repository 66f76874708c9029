// The inner loops of sums, powers, polynomial evaluation and the NTT, which ts/field/polynomial.ts and ntt.ts call.
// They work on arrays of blocks (see vector.c), which are tight unless a function says otherwise, and use no slots. The
// lanes are independent of each other, and products are made in pairs.
#include "exports/calls.h"

// Adds the first `elements` elements of a to the block `total`, lane by lane. It overwrites a, spare lanes included.
void vector_sum(fe *total, fe *a, unsigned elements) {
  unsigned count = (elements + FIELD_LANES - 1) / FIELD_LANES;
  if (elements % FIELD_LANES)
    fe_select(&a[count - 1], ~0U << elements % FIELD_LANES, &(fe){0}, &a[count - 1]);
  // Each pass adds the upper half to the lower, so that no addition waits for the one before.
  for (; count > 1; count -= count / 2)
    vector_add(a, a, a + count - count / 2, count / 2);
  vector_add(total, total, a, 1);
}

// Sets r[i] = step r[i - 2] for the `count` blocks after the first two. `count` is even.
void vector_extend_powers(fe *r, const fe *step, unsigned count) {
  for (unsigned i = 0; i < count; i += 2)
    fe_mul_pair(&r[i + 2], &r[i], step, &r[i + 3], &r[i + 1], step);
}

// Horner's rule on `count` blocks: value = value x + coefficient, for each of the `terms` coefficients from the last.
void vector_horner(fe *values, const fe *x, unsigned count, const fe *coefficients, unsigned terms) {
  while (terms-- > 0) {
    vector_mul(values, values, x, count);
    // One factor of a product may be a loose sum, so only the last addition has to give a tight result.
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
    // The lower block of butterfly i is at index i, plus `half` for the upper half of each earlier group.
    fe *first = a + i + (i & -half), *second = a + j + (j & -half), products[2];
    fe_mul_pair(&products[0], first + half, &twiddles[i >> half_bits], &products[1], second + half,
                &twiddles[j >> half_bits]);
    butterfly(first, first + half, &products[0], half == 1);
    if (j > i)
      butterfly(second, second + half, &products[1], half == 1);
  }
}
