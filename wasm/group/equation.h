// A chord-and-tangent curve, apart from any coordinate system: y^2 = x^3 + a x + b in odd characteristic
// (weierstrass.c), and y^2 + x y = x^3 + a x^2 + b in characteristic two (binary.c). Each also has group.h's
// affine_load, affine_store and affine_is_on_curve, and encoding.h's compression bit.
#pragma once

#include "group/encoding.h"

// Derives the equation's constants from `curve`.
void equation_setup(void);

// r may alias p.
void affine_negate_if(affine *r, choice negate, const affine *p);

// An x coordinate as affine_load would give it.
void affine_load_x(fe *r, const number *x);
// Sets p->y from p->x. Returns false when no point has that x and that bit.
bool affine_decompress_var(affine *p, uint32_t bit);

// The line that takes a point to a sum, in the steps that affine_batch.c spreads around one inversion.
typedef struct {
  affine *p;
  enum { CHORD, CHORD_TO_NEGATIVE, TANGENT } kind;
  fe other_x;
  fe slope; // its rise at first, which may be loose
} line;

void line_chord(line *l, affine *p, const affine *other, bool negate_other);
void line_tangent(line *l, affine *p, const fe *x_squared);
// What the rise is divided by, which may be loose.
void line_run(fe *r, const line *l);
// The sum's x, from the slope's square in `t`. That becomes what the slope multiplies next.
void line_x(fe *x, fe *t, const line *l);
// Moves the point to the sum, given that product.
void line_finish(const line *l, const fe *x, const fe *product);

typedef enum { OUTSIDE_SUBGROUP, INSIDE_SUBGROUP, NEEDS_MULTIPLICATION } membership;
// What the equation alone can tell about a point of the curve and the subgroup of order n.
membership affine_membership_var(const affine *p);
