// The curve itself, apart from any coordinate system: y^2 = x^3 + a x + b in odd characteristic (weierstrass.c), and
// y^2 + x y = x^3 + a x^2 + b in characteristic two (binary.c).
#pragma once

#include "field/field.h"

// Never the identity. Both coordinates are tight, and may be those of an isomorphic curve that is faster to work on.
typedef struct {
  fe x, y;
} affine;

// Derived by ts/curve/parameters.ts, in this order.
typedef struct {
  number a, b, gx, gy, cofactor;
  number isomorphism; // odd characteristic: the work is done on (u^2 x, u^3 y) for this u
  uint32_t coordinate_bytes;
} curve_parameters;

extern curve_parameters curve;
extern affine base_point;

// Derives the equation's constants from `curve`.
void equation_setup(void);

void affine_load(affine *r, const number x[FIELD_LANES], const number y[FIELD_LANES]);
void affine_store(number x[FIELD_LANES], number y[FIELD_LANES], const affine *p);
// In the lanes where `negate` is set. r may alias p.
void affine_negate_if(affine *r, mask negate, const affine *p);

// The rest is for one lane only.

// An x coordinate as affine_load would give it.
void affine_load_x(fe *r, const number *x);
// The bit that tells p from -p in a compressed SEC 1 encoding. Constant time.
uint32_t affine_compression_bit(const affine *p);
// Sets p->y from p->x. Returns false when no point has that x and that bit.
bool affine_decompress_var(affine *p, uint32_t bit);
bool affine_is_on_curve_var(const affine *p);

typedef enum { OUTSIDE_SUBGROUP, INSIDE_SUBGROUP, NEEDS_MULTIPLICATION } membership;
// What the equation alone can tell about a point of the curve and the subgroup of order n.
membership affine_membership_var(const affine *p);
