// The operations that are the same in the three representations of odd characteristic.
#include "field/field.h"

// In Smart's timings a square costs the same as a product, to within the noise, so here it is one.
INLINED void fe_sqr(fe *r, const fe *a) {
  fe_mul(r, a, a);
}

// A running sum that avoids copies: it only points to its first term, and its last addition writes straight to
// `result`.
typedef struct {
  const fe *value;
  bool is_empty;
  fe *scratch, *result;
} running_sum;

INLINE void include(running_sum *sum, const fe *term, bool negated, bool is_last) {
  fe *place = is_last ? sum->result : sum->scratch;
  if (negated)
    fe_sub(place, sum->value, term);
  else if (!sum->is_empty)
    fe_add(place, sum->value, term);
  else if (is_last)
    *place = *term;
  sum->value = sum->is_empty && !negated ? term : place;
  sum->is_empty = false;
}

// Horner's rule on the bits of both factors. They are literals, so only the additions are left at run time.
INLINED void fe_combine(fe *r, int a_times, const fe *a, int b_times, const fe *b) {
  static const fe zero;
  fe scratch;
  running_sum sum = {&zero, true, &scratch, r};
  unsigned a_size = (unsigned)__builtin_abs(a_times), b_size = (unsigned)__builtin_abs(b_times);
  UNROLLED
  for (unsigned bit = 16; bit > 0; bit /= 2) {
    if (!sum.is_empty)
      include(&sum, sum.value, false, bit == 1 && !((a_size | b_size) & 1));
    if (a_size & bit)
      include(&sum, a, a_times < 0, bit == 1 && !(b_size & 1));
    if (b_size & bit)
      include(&sum, b, b_times < 0, bit == 1);
  }
  if (sum.is_empty)
    *r = zero;
}
