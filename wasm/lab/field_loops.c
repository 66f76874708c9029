// The timed loops over field.h, on any number of lanes.
#include "lab/field_loops.h"

// fe_add and fe_sub may leave their carry to the next product. A chain of sums has no product, so these always carry.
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

#if FIELD_LANES == 1
// As loop_mul and loop_sqr on two chains at once, which is how the point formulas ask for products.
EXPORT void loop_mul_pair(fe *x, fe *y, unsigned count) {
  for (; count > 0; count--) {
    fe *result = x;
    fe_mul_pair(&result[0], &x[0], &y[0], &result[1], &x[1], &y[1]);
    x = y;
    y = result;
  }
}

EXPORT void loop_sqr_pair(fe *x, const fe *y, unsigned count) {
  (void)y;
  for (; count > 0; count--)
    fe_sqr_pair(&x[0], &x[0], &x[1], &x[1]);
}
#endif
