// Counts the field's operations, as lab/methods/counters.c does, but not the group's.
#include "field/field.h"

// The members of OperationCounts in ts/lab/counted.ts.
enum { PRODUCTS, SQUARES, INVERSIONS, COUNTERS = 5 };
static uint32_t counts[COUNTERS];

EXPORT uint32_t *counters(void) {
  return counts;
}

void uncounted_fe_mul(fe *r, const fe *a, const fe *b);
inversion uncounted_fe_sqr, uncounted_fe_inv;

void fe_mul(fe *r, const fe *a, const fe *b) {
  counts[PRODUCTS]++;
  uncounted_fe_mul(r, a, b);
}

void fe_sqr(fe *r, const fe *a) {
  counts[SQUARES]++;
  uncounted_fe_sqr(r, a);
}

void fe_inv(fe *r, const fe *a) {
  counts[INVERSIONS]++;
  uncounted_fe_inv(r, a);
}
