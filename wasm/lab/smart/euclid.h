// Division by the binary extended Euclidean algorithm, on integers or on polynomials over GF(2).
#pragma once

#include "field/field.h"

// r = a / b modulo field.modulus, on the words as they are, or 0 when b is 0. r may alias either.
void divide_var(fe *r, const fe *a, const fe *b);

// prime.c and binary.c each define these: a - b with no reduction, for a >= b, and a / 2 (or a / x) modulo
// field.modulus.
void euclid_subtract(fe *a, const fe *b);
void euclid_halve(fe *a);
