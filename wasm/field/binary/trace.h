// What a curve in characteristic two needs beyond field.h. trace.c builds it on field.h, for any one-lane
// representation whose context has `uint32_t degree` and `number trace_mask`, in which bit i is the trace of x^i.
#pragma once

#include "field/field.h"

// a + a^2 + a^4 + ... + a^(2^(m - 1)), which is 0 or 1.
uint32_t fe_trace(const fe *a);
// One z with z^2 + z = c; the other is z + 1. Returns false when there is none, which is when c has trace 1.
bool fe_solve_quadratic_var(fe *z, const fe *c);
