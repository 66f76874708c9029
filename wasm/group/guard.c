#include "group/guard.h"

OUTLINED choice passes_guard(const affine *p) {
  return affine_is_on_curve(p) & ~(group_is_classroom() ? 0 : fe_is_zero(&p->x) & fe_is_zero(&p->y));
}

OUTLINED void point_to_affine_guarded(affine *r, const point *p) {
  point_to_affine(r, p);
  GUARD(passes_guard(r));
}
