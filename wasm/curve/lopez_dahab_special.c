#include "curve/special_cases.h"

// The papers count this case only in odd characteristic, so it gets no formula of its own here.
void point_add_affine_pair(point *r, const point *p, const affine *q) {
  point_add_affine(r, p, q);
}

// 1M.
void point_negate(point *r, const point *p) {
  fe xz;
  fe_mul(&xz, &p->x, &p->z);
  *r = *p;
  fe_add(&r->y, &r->y, &xz);
}
