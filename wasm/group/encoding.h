// Points as bytes. Each group has its own encoding: sec1.c is that of the chord-and-tangent curves.
#pragma once

#include "group/group.h"

// Decodes and fully validates a public key, whose length and first byte JavaScript has checked.
status point_decode_var(affine *r, const uint8_t *bytes);

// For any point of the curve, by multiplying it out.
bool has_order_n_var(const affine *p);

// A record is how JavaScript keeps a point that is known to be good. It is the same on every kernel, and reading one
// takes no square root. The identity's starts with a zero byte.
void record_write_var(uint8_t *record, const point *p);
// These three are not for the identity. The first is for a point that came from a secret, and is guarded.
void record_write(uint8_t *record, const point *p);
void record_write_affine(uint8_t *record, const affine *p);
void record_read(affine *r, const uint8_t *record);
