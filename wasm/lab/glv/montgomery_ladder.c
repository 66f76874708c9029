// The ladder on x alone that Großschädl and Page count, on y^2 = x^3 + 514 x^2 + x: 5M + 4S a bit, and a product by the
// small (514 - 2) / 4.
#include "lab/curve_loops.h"

typedef struct {
  fe x, z;
} ratio;

// (doubled, other) = (2 doubled, doubled + other), where the two differ by a point with this x.
static OUTLINED void ladder_step(ratio *doubled, ratio *other, const fe *x) {
  fe sum, difference, cross, t;
  fe_combine(&sum, 1, &doubled->x, 1, &doubled->z);
  fe_sub(&difference, &doubled->x, &doubled->z);
  fe_add(&t, &other->x, &other->z);
  fe_mul(&cross, &t, &difference);
  fe_sub(&t, &other->x, &other->z);
  fe_mul(&t, &t, &sum);
  fe_combine(&other->x, 1, &cross, 1, &t);
  fe_sqr(&other->x, &other->x);
  fe_sub(&t, &cross, &t);
  fe_sqr(&t, &t);
  fe_mul(&other->z, &t, x);

  fe_sqr(&sum, &sum);
  fe_sqr(&difference, &difference);
  fe_mul(&doubled->x, &sum, &difference);
  fe_sub(&difference, &sum, &difference);
  // (514 - 2) / 4 = 16 * 8.
  fe_combine(&t, 16, &difference, 0, &difference);
  fe_combine(&t, 8, &t, 1, &sum);
  fe_mul(&doubled->z, &t, &difference);
}

// The x of k p, from the x of p, which is not 0. The identity gives 0. r may alias x.
static OUTLINED void montgomery_ladder_var(fe *r, const fe *x, const number *k) {
  ratio rung[2] = {0};
  fe_set_one(&rung[0].x);
  rung[1] = (ratio){*x, rung[0].x};
  for (unsigned i = number_length_var(k); i-- > 0;) {
    uint32_t bit = number_bits(k, i, 1);
    ladder_step(&rung[bit], &rung[1 - bit], x);
  }
  fe_inv(&rung[0].z, &rung[0].z);
  fe_mul(r, &rung[0].x, &rung[0].z);
}

// Multiplies the point at result.x by each pass's scalar in turn.
EXPORT void loop_montgomery_ladder(loop_data *data, unsigned first, unsigned count) {
  fe x;
  fe_load(&x, &data->result.x);
  for (unsigned pass = first; pass != first + count; pass++)
    montgomery_ladder_var(&x, &x, scalar_of_pass(data, pass));
  fe_store(&data->result.x, &x);
}
