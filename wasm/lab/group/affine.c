// group.h in affine coordinates, on the chord and tangent of affine_odd.c or affine_binary.c.
#include "lab/group/affine.h"

INLINE affine coordinates_of(const point *p) {
  return (affine){p->x, p->y};
}

OUTLINED void point_double(point *r, const point *p) {
  affine result = coordinates_of(p);
  if (!fe_is_zero_var(&p->z) && affine_tangent(&result, &result))
    point_from_affine(r, &result);
  else
    *r = (point){0};
}

OUTLINED void point_add_mixed(point *r, const point *p, const affine *q) {
  affine result = coordinates_of(p);
  if (fe_is_zero_var(&p->z)) {
    *r = *p;
  } else if (fe_equal_var(&p->x, &q->x)) {
    // The result has z = 0, and is all zeros only for equal points, as xyz.h requires.
    fe_combine(&result.y, 1, &p->y, -1, &q->y);
    *r = (point){.y = result.y};
  } else {
    affine_chord(&result, &result, q);
    point_from_affine(r, &result);
  }
}

void point_add(point *r, const point *p, const point *q) {
  affine addend = coordinates_of(q);
  point_add_mixed(r, p, &addend);
}

choice point_to_affine(affine *r, const point *p) {
  choice identity = fe_is_zero(&p->z);
  *r = identity ? (affine){0} : coordinates_of(p);
  return identity;
}

void point_negate(point *p) {
  affine opposite = coordinates_of(p);
  affine_negate_if(&opposite, ~0U, &opposite);
  p->y = opposite.y;
}

void point_scale(affine *r, const point *p, const fe *z_inverse) {
  fe_mul(&r->x, &p->x, z_inverse);
  fe_mul(&r->y, &p->y, z_inverse);
}

void point_x_denominator(fe *r, const point *p) {
  *r = p->z;
}

void point_odd_multiples(table_entry *table, unsigned count, const point *p, inversion *invert) {
  (void)invert;
  affine step;
  table[0] = coordinates_of(p);
  affine_tangent(&step, &table[0]);
  for (unsigned i = 1; i < count; i++)
    affine_chord(&table[i], &table[i - 1], &step);
}
