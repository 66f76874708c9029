// Scalar multiplication, as the protocols see it. Scalars are below n and may be 0; points lie in the subgroup of
// order n. A module's header, such as built/secp256r1.h, names the method behind each of the four. The library's are
// constant time unless they end in _var. The lab names the papers' methods, and those never are.
#pragma once

#include "group/group.h"
#include "modn/modn.h"

#ifdef FIXED_BASE_METHOD

// Fixed base: r = k G.
#define multiply_base FIXED_BASE_METHOD
void multiply_base(point *r, const number *k);

// Variable base: r = k p.
#define multiply_point VARIABLE_BASE_METHOD
#define multiply_point_var PUBLIC_VARIABLE_BASE_METHOD
void multiply_point(point *r, const affine *p, const number *k);
void multiply_point_var(point *r, const affine *p, const number *k);

// Simultaneous: r = u G + v p.
#define multiply_double_var SIMULTANEOUS_METHOD
void multiply_double_var(point *r, const number *u, const affine *p, const number *v);

#endif

// Double-and-add, in binary_method.c: slow, but right for any point of the curve and any number k.
void multiply_binary_var(point *r, const affine *p, const number *k);
// Whether n p is the identity, for any point of the curve.
bool order_annihilates_var(const affine *p);
