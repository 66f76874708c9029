// Affine coordinates: z is 1, or 0 for the identity. Each operation inverts, and branches on its points, so these serve
// one lane and public values only. affine.c is the same in every characteristic, and needs these two from another file.
#pragma once

#include "group/equation.h"

// r = p + q, for different x. r may alias p.
void affine_chord(affine *r, const affine *p, const affine *q);
// r = 2 p. Returns false, and leaves r alone, when p has order two. r may alias p.
bool affine_tangent(affine *r, const affine *p);
