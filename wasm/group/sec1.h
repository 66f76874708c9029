// What a protocol that names a point by its x needs beyond the encoding.
#pragma once

#include "group/encoding.h"
#include "group/equation.h"

// Returns false when x is outside the field, or no point has that x and that compression bit.
bool affine_from_x_var(affine *r, const number *x, uint32_t bit);

// Whether the x of p, which is not the identity, is `residue` modulo n. It tries each such x, about one for each unit
// of the cofactor, and so spares an inversion.
bool point_x_reduces_to_var(const point *p, const number *residue);
