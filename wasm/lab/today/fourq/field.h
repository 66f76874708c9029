// F_p(i) for p = 2^127 - 1 and i^2 = -1: what each of its three kernels has beside the arithmetic of field.h.
// Their contexts start with `largest`, `non_residue` and `p`.
#pragma once

#include "field/field.h"

enum { PRIME_BITS = 127 };

// Takes a loose operand, and gives a tight result.
void fe_conjugate(fe *r, const fe *a);

// These convert from and to the real and the imaginary part. A part must be below p to be loaded, and a stored one may
// equal p.
void fe_load_parts(fe *r, const number parts[2]);
void fe_store_parts(number parts[2], const fe *a);

// A helper for fe_store_parts. Reduces signed limbs, whose value is below 2^140 in size, to one part. It overwrites the
// limbs.
void part_from_limbs(number *r, int64_t *limbs, unsigned count, unsigned width);
