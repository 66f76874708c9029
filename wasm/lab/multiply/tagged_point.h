// A point that knows whether its z is 1, so that every addition takes the cheapest of its three formulas.
// All zero bytes is the identity. Every function is right for every point, as tables in tiny groups need.
#pragma once

#include "group/equation.h"

typedef struct {
  point p;
  bool is_affine;
} tagged_point;

void tagged_from_affine(tagged_point *r, const affine *p);
void tagged_double(tagged_point *r);
// r = r + q and r = r - q. r must not alias q.
void tagged_add_var(tagged_point *r, const tagged_point *q);
void tagged_subtract_var(tagged_point *r, const tagged_point *q);
// Costs an inversion, unless r is affine already. The identity stays as it is.
void tagged_normalise_var(tagged_point *r);
