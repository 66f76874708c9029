// A sum of any number of multiples k p, all public, taken a term at a time. It uses the workspace.
#pragma once

#include "multiply/multiply.h"

// Starts a sum. `terms` is roughly how many will follow, and only chooses the method.
void sum_start(unsigned terms);
// k is below n, and may be 0.
void sum_add_var(const affine *p, const number *k);
void sum_finish_var(point *r);
