// Points as bytes. Each group brings its standard's encoding, in sec1.c, rfc8032.c or ristretto.c. All share the record
// of record.c, which is how a point leaves its module: the same on every kernel, and read with no square root.
//
// A record is one byte, and then x and y, big-endian. The byte is 2 plus the compression bit. A point at infinity is
// all zeros. Everything is constant time unless it ends in _var, but reading is only as constant as fe_load.
#pragma once

#include "group/group.h"

// The bit that tells p from -p in the group's compressed encoding.
uint32_t affine_compression_bit(const affine *p);
// The affine form of p and that bit, for one inversion. A point at infinity becomes (0, 0).
uint32_t point_compress(affine *r, const point *p, inversion *invert);

// Guards any point, and writes its record. Unless it is at infinity or `is_affine` already, it is brought to z = 1.
void record_write(uint8_t *record, point *p, bool is_affine);
void record_write_var(uint8_t *record, const point *p);
void record_write_affine(uint8_t *record, const affine *p);

// Not for a point at infinity.
void record_read(affine *r, const uint8_t *record);
// Coordinate 0 is x and 1 is y. Returns whether it is in the field.
choice record_coordinate(number *r, const uint8_t *record, unsigned index);
