// Affine coordinates: z is 1, or 0 for the identity. Each operation inverts, and branches on its points, so it is for
// one lane and public values only. affine.c serves every characteristic, and gets the two functions below from
// affine_odd.c or affine_binary.c.
#pragma once

#include "group/equation.h"

// r = p + q, for different x. r may alias p.
void affine_chord(affine *r, const affine *p, const affine *q);
// r = 2 p. Returns false, and leaves r alone, when p has order two. r may alias p.
bool affine_tangent(affine *r, const affine *p);
