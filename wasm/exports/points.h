// JavaScript keeps a point as the bytes of a C `point`, in projective coordinates, so that a chain of calls needs no
// inversion. A call reads its first point from the slot `key` and any second one from `second_key`, and writes a
// resulting point to `key`.
//
// A point is "settled" once its record (see group/encoding.h) has been written. Writing the record brings the point to
// z = 1, unless it is at infinity, so the x and y of a settled point are affine.
#pragma once

#include "exports/calls.h"
#include "group/encoding.h"

typedef point __attribute__((may_alias)) slot_point;

_Static_assert(sizeof(point) <= sizeof io.key, "a point fits a slot");

#define FIRST_POINT ((slot_point *)io.key)
#define SECOND_POINT ((slot_point *)io.second_key)

// Hands a newly decoded point to JavaScript: writes it to `key`, settled, and writes its record to `result`.
void give_point(const affine *p);
