// point_to_affine, for every coordinate system of xyz.h whose z may be other than 1. The identity becomes (0, 0).
#include "group/group.h"

OUTLINED choice point_to_affine(affine *r, const point *p) {
  fe z_inverse;
  fe_inv(&z_inverse, &p->z);
  point_scale(r, p, &z_inverse);
  return fe_is_zero(&z_inverse);
}

OUTLINED void point_to_affine_var(affine *r, const point *p) {
  fe z_inverse;
  fe_inv_var(&z_inverse, &p->z);
  point_scale(r, p, &z_inverse);
}
