// Points as bytes. Each group has its standard's encoding, in sec1.c, rfc8032.c or ristretto.c. All groups also share
// one internal format, the "record" of record.c, in which a point's affine coordinates pass between a module and
// JavaScript. Unlike a `point`, a record is the same on every kernel. Unlike a compressed encoding, it is read without
// a square root.
//
// A record is one byte, which is 2 plus the compression bit, followed by x and y, big-endian. The record of the point
// at infinity is all zeros. Everything here is constant time unless it ends in _var, except that record_read calls
// fe_load, which takes variable time in an extension field.
#pragma once

#include "group/group.h"

// The bit that tells p from -p in the group's compressed encoding.
uint32_t affine_compression_bit(const affine *p);
// Sets r to the affine form of p, and returns its compression bit, with one inversion. A point at infinity becomes (0,
// 0).
uint32_t point_compress(affine *r, const point *p, inversion *invert);

// Writes the record of any point, and traps if the point fails the check of guard.h. It also brings p to z = 1, unless
// p is at infinity. `is_affine` promises that z is 1 already, which saves the inversion.
void record_write(uint8_t *record, point *p, bool is_affine);
void record_write_var(uint8_t *record, const point *p);
void record_write_affine(uint8_t *record, const affine *p);

// The record must not be that of the point at infinity.
void record_read(affine *r, const uint8_t *record);
// Reads x for index 0, or y for index 1. Returns whether the value is in the field.
choice record_coordinate(number *r, const uint8_t *record, unsigned index);
