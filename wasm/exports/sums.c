// Sums of public multiples of points, and settling many points at once. terms.h says how the terms are passed.
#include "exports/terms.h"
#include "multiply/sum.h"

// Starts a sum of about `count` terms. It touches no slot.
void start_terms(unsigned count) {
  sum_start(count);
}

// Brings each point to z = 1 unless it is at infinity, for one inversion in all, by Montgomery's trick.
static OUTLINED void make_affine(unsigned count, inversion *invert) {
  fe before[TERMS_MOST]; // the product of the finite points' z before each
  choice at_infinity[TERMS_MOST];
  fe product, next;
  fe_set_one(&product);
  for (unsigned i = 0; i < count; i++) {
    before[i] = product;
    at_infinity[i] = point_is_at_infinity(&TERM_POINTS[i]);
    fe_mul(&next, &product, &TERM_POINTS[i].z);
    fe_select(&product, at_infinity[i], &product, &next);
  }
  invert(&product, &product);
  for (unsigned i = count; i-- > 0;) {
    affine p;
    point scaled;
    fe_mul_pair(&before[i], &before[i], &product, &next, &product, &TERM_POINTS[i].z);
    fe_select(&product, at_infinity[i], &product, &next);
    point_scale(&p, &TERM_POINTS[i], &before[i]);
    point_from_affine(&scaled, &p);
    point_select(&TERM_POINTS[i], at_infinity[i], &TERM_POINTS[i], &scaled);
  }
}

// Settles the `count` points in `message` in place, as settle_point does, in constant time and with one inversion.
// Writes their records one after another to `message`, from byte TERMS_POINT_BYTES on.
void settle_terms(unsigned count) {
  make_affine(count, fe_inv);
  for (unsigned i = 0; i < count; i++)
    record_write(io.message + TERMS_POINT_BYTES + i * (1 + 2 * curve.coordinate_bytes), &TERM_POINTS[i], true);
}

// Adds `count` terms, from `message` and `entropy`, to the sum, and brings their points to z = 1 in place. It stops
// before the first scalar that is not below n, and returns how many terms it added.
unsigned add_terms_var(unsigned count) {
  number scalars[TERMS_MOST];
  count = read_scalars(scalars, count);
  make_affine(count, fe_inv_var);
  for (unsigned i = 0; i < count; i++)
    if (!point_is_identity_var(&TERM_POINTS[i]))
      sum_add_var(&(affine){TERM_POINTS[i].x, TERM_POINTS[i].y}, &scalars[i]);
  return count;
}

// Finishes the sum, and writes it to `key`.
void finish_terms_var(void) {
  sum_finish_var(FIRST_POINT);
}
