// Scalar multiplication, as the protocols see it. Scalars are below n and may be 0; points lie in the subgroup of
// order n. The library's methods are constant time unless they end in _var. The lab links the papers' methods under
// the same names, and those never are.
#pragma once

#include "curve/group.h"
#include "scalar/scalar.h"

// Fixed base: r = k G.
void multiply_base(point *r, const number *k);

// Variable base: r = k p.
void multiply_point(point *r, const affine *p, const number *k);
void multiply_point_var(point *r, const affine *p, const number *k);

// Simultaneous: r = u G + v p.
void multiply_double_var(point *r, const number *u, const affine *p, const number *v);

// Double-and-add, in binary_method.c: slow, but right for any point of the curve and any number k.
void multiply_binary_var(point *r, const affine *p, const number *k);
