// From field elements to points of the curve, by the map that RFC 9380 gives it: swu.c or elligator.c.
#pragma once

#include "group/group.h"

// Of one tight element or two, whose roots are taken side by side. Constant time. The cofactor is not cleared.
void points_from_elements(point *r, const fe *elements, unsigned count);
