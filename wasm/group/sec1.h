// SEC 1's encoding, and what a protocol that names a point by its x needs beyond it.
#pragma once

#include "group/equation.h"

// Decodes and fully validates a public key, whose length and first byte JavaScript has checked.
status point_decode_var(affine *r, const uint8_t *bytes);

// Returns false when x is outside the field, or no point has that x and that compression bit.
bool affine_from_x_var(affine *r, const number *x, uint32_t bit);

// Returns whether the x of p, which must not be the identity, equals `residue` modulo n. It avoids an inversion by
// testing each field element with that residue against the projective x. There are about as many as the cofactor.
bool point_x_reduces_to_var(const point *p, const number *residue);
