// An engine that passed the probe of ts/runtime/features.ts may still compute wrongly, and a wrong signature can reveal
// its key. So a point that is computed from a secret is "guarded": it is checked against the curve's equation before it
// leaves the module. Each check is constant time, and costs a few products.
#pragma once

#include "group/group.h"

// Returns whether p is on the curve and is not (0, 0). Faulty arithmetic that always gives 0 would satisfy any
// equation, so that point is refused. Where (0, 0) is on a curve it has order 2, so only a classroom group may have it.
choice passes_guard(const affine *p);

// Sets r to the affine form of p, which must not be the identity. Traps if r fails passes_guard.
void point_to_affine_guarded(affine *r, const point *p);
