// Sums of multiples, up to TERMS_MOST terms to a call. The points are in `message`, and their scalars in `entropy`.
// A call that adds terms returns how many of the scalars come before the first that is not below n.
#include "exports/points.h"
#include "multiply/sum.h"

#define TERM_POINTS ((const slot_point *)io.message)

static OUTLINED unsigned read_scalars(number scalars[TERMS_MOST], unsigned count) {
  unsigned good = 0;
  while (good < count && modn_read(&scalars[good], io.entropy + good * order.bytes))
    good++;
  return good;
}

void start_terms(unsigned count) {
  sum_start(count);
}

// The points share one inversion, by Montgomery's trick.
unsigned add_terms_var(unsigned count) {
  number scalars[TERMS_MOST];
  fe before[TERMS_MOST]; // the product of the finite points' z before each
  fe product;
  count = read_scalars(scalars, count);
  fe_set_one(&product);
  for (unsigned i = 0; i < count; i++) {
    before[i] = product;
    if (!point_is_identity_var(&TERM_POINTS[i]))
      fe_mul(&product, &product, &TERM_POINTS[i].z);
  }
  fe_inv_var(&product, &product);
  for (unsigned i = count; i-- > 0;) {
    affine p;
    if (point_is_identity_var(&TERM_POINTS[i]))
      continue;
    fe_mul_pair(&before[i], &before[i], &product, &product, &product, &TERM_POINTS[i].z);
    point_scale(&p, &TERM_POINTS[i], &before[i]);
    sum_add_var(&p, &scalars[i]);
  }
  return count;
}

// Leaves the sum in `key`.
void finish_terms_var(void) {
  sum_finish_var(FIRST_POINT);
}
