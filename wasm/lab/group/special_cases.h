// What the papers' methods need of a coordinate system beyond group.h.
#pragma once

#include "group/equation.h"

// point_add_mixed, where p->z is 1 as well. r may alias p.
void point_add_affine_pair(point *r, const point *p, const affine *q);
