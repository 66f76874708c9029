// An engine that passed its probe may still compute wrongly, and a wrong signature can reveal its key. So what comes
// from a secret is checked before it leaves. Each check is constant time, and costs a few products.
#pragma once

#include "group/group.h"

// Arithmetic that has collapsed to 0 meets any equation, so (0, 0) fails. On a curve it has order 2, so only a
// classroom group can have it.
choice passes_guard(const affine *p);

// Sets r to the affine form of p, which is not the identity, or traps.
void point_to_affine_guarded(affine *r, const point *p);
