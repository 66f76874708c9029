// JavaScript keeps a point as it lies here, so that a chain of calls takes no inversion. A call finds its point in
// `key` and any other in `second_key`, and leaves the answer in `key`. A point is "settled" when its record has been
// written, which makes its z 1 unless it is at infinity.
#pragma once

#include "exports/calls.h"
#include "group/encoding.h"

typedef point __attribute__((may_alias)) slot_point;

_Static_assert(sizeof(point) <= sizeof io.key, "a point fits a slot");

#define FIRST_POINT ((slot_point *)io.key)
#define SECOND_POINT ((slot_point *)io.second_key)

// For a point that was just decoded: leaves it settled, with its record in `result`.
void give_point(const affine *p);
