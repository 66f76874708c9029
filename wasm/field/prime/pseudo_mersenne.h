// Two steps of the Montgomery ladder that a folding kernel can take more cheaply than field.h allows.
#pragma once

#include "field/field.h"

// r = a + b, as fe_add gives, but with the magnitude of a difference, so that r may be squared.
void fe_add_centred(fe *r, const fe *a, const fe *b);

#ifndef PAIRED_PRODUCTS
// r = factor a + b, for a literal factor below 2^17.
void fe_scale_add(fe *r, int factor, const fe *a, const fe *b);
#endif
