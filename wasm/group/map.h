// From field elements to points of the curve, by the map that RFC 9380 gives it: swu.c or elligator.c.
#pragma once

#include "group/group.h"

// Maps one tight element or two to as many points, in constant time. Two elements share one paired exponentiation. The
// cofactor is not cleared.
void points_from_elements(point *r, const fe *elements, unsigned count);
