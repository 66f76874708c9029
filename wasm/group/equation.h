// A chord-and-tangent curve, apart from any coordinate system: y^2 = x^3 + a x + b in odd characteristic
// (weierstrass.c), and y^2 + x y = x^3 + a x^2 + b in characteristic two (binary.c). Each also has group.h's
// affine_load, affine_store and affine_is_on_curve, and encoding.h's compression bit.
#pragma once

#include "group/encoding.h"

// Derives the equation's constants from `curve`.
void equation_setup(void);

// r may alias p.
void affine_negate_if(affine *r, choice negate, const affine *p);

// Loads an x coordinate alone, in the form that affine_load gives it.
void affine_load_x(fe *r, const number *x);
// Sets p->y from p->x. Returns false when no point has that x and that bit.
bool affine_decompress_var(affine *p, uint32_t bit);

// An affine addition or doubling of *p, split into steps so that affine_batch.c can share one inversion among many. The
// line is the chord or the tangent through p, and its slope is a fraction, rise / run. The steps branch on `kind`, so
// they are for public points and digits only.
typedef struct {
  affine *p;
  enum { CHORD, CHORD_TO_NEGATIVE, TANGENT } kind;
  fe other_x;
  fe slope; // holds the rise, which may be loose, until that is divided by the run
} line;

void line_chord_var(line *l, affine *p, const affine *other, bool negate_other);
void line_tangent(line *l, affine *p, const fe *x_squared);
// Sets r to the run, which may be loose.
void line_run_var(fe *r, const line *l);
// Sets x to the sum's x, given the slope's square in t. It leaves in t the value that the caller multiplies by the
// slope for line_finish_var.
void line_x_var(fe *x, fe *t, const line *l);
// Replaces *l->p by the sum, given its x and that product.
void line_finish_var(const line *l, const fe *x, const fe *product);

typedef enum { OUTSIDE_SUBGROUP, INSIDE_SUBGROUP, NEEDS_MULTIPLICATION } membership;
// Tells whether a point of the curve is in the subgroup of order n, if that can be decided without multiplying by n.
membership affine_membership_var(const affine *p);
