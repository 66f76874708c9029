// ristretto255, of RFC 9496. Its elements are represented by the points 2 P of edwards25519, and two points represent
// the same element if the order of their difference divides 4. So it uses the arithmetic of edwards.c, with another
// encoding and another test for equality. Everything is constant time.
#pragma once

#include "group/rfc8032.h"

// Returns a status, which is public: the function returns early for an encoding that is not canonical.
status ristretto_decode(affine *r, const uint8_t *bytes);
// Traps if p is not on the curve (see guard.h). Returns whether p represents an element, as half of the curve's points
// do.
choice ristretto_encode(uint8_t *bytes, const point *p);
choice ristretto_equal(const point *p, const point *q);
// Maps 2 ENCODING_BYTES uniform bytes to an element, as in section 4.3.4.
void ristretto_from_uniform(point *r, const uint8_t *bytes);
