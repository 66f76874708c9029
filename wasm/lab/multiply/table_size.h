// Each method notes the table that it uses, so that the sizes shown are those of the code that ran.
#pragma once

#include "base/base.h"

// The field elements that a point holds. In affine coordinates z only marks the identity.
#ifdef AFFINE_COORDINATES
enum { AFFINE_ELEMENTS = 2, POINT_ELEMENTS = 2 };
#else
enum { AFFINE_ELEMENTS = 2, POINT_ELEMENTS = 3 };
#endif

void note_table(unsigned elements);
