// ristretto255, of RFC 9496: the doubles among edwards25519's points, of which those that differ by a point of order 4
// are one element. So it is edwards.c's arithmetic under another encoding and equality. Everything is constant time.
#pragma once

#include "group/rfc8032.h"

// A refusal is public.
status ristretto_decode(affine *r, const uint8_t *bytes);
// The point is guarded. Returns whether it stands for an element, as half of the curve's points do.
choice ristretto_encode(uint8_t *bytes, const point *p);
choice ristretto_equal(const point *p, const point *q);
// From twice ENCODING_BYTES.
void ristretto_from_uniform(point *r, const uint8_t *bytes);
