// The timed loops over field.h, on any number of lanes.
#include "lab/field_loops.h"

// fe_add and fe_sub may leave the carry to the next product, and a chain of sums has none.
static void add(fe *r, const fe *a, const fe *b) {
  fe_combine(r, 1, a, 1, b);
}

static void subtract(fe *r, const fe *a, const fe *b) {
  fe_combine(r, 1, a, -1, b);
}

PAIR_LOOP(loop_add, add)
PAIR_LOOP(loop_sub, subtract)
PAIR_LOOP(loop_mul, fe_mul)
SQUARE_LOOP(loop_sqr, fe_sqr)
INVERSE_LOOP(loop_inv, fe_inv)
BULK_LOOP(loop_bulk, fe_mul)
