// The one field interface. A module links one representation, whose header FIELD_REPRESENTATION defines:
//
//   fe              FIELD_LANES independent elements, at most 32, in a multiple of four bytes; all zero bytes is 0
//   field_context   32-bit words only, among them `number largest`, the field's order minus one,
//                   and in odd characteristic `number non_residue`
//
// Everything is constant time unless it ends in _var, and a result may alias an operand.
//
// Magnitudes. fe_add and fe_sub take tight operands and may skip the carry, so they give a loose sum or difference.
// Everything else takes loose operands and gives a tight result, except that a product takes at most one sum and a
// square takes none. In characteristic two nothing is ever loose. docs/bounds.md argues each kernel's bounds.
#pragma once

#include "base/number.h"
#include FIELD_REPRESENTATION

// A tuned module folds its constants into the code. A general one gets them from the field that is using it.
#ifdef FIELD_CONSTANTS
static const field_context field = FIELD_CONSTANTS;
#else
extern field_context field;
#endif

// From and to the element's integer, the sum of its coefficients a_i p^i, which is at most field.largest.
// Only public values are loaded, so fe_load may take variable time outside prime fields.
void fe_load(fe *r, const number in[FIELD_LANES]);
void fe_store(number out[FIELD_LANES], const fe *a);
void fe_set_one(fe *r);

void fe_add(fe *r, const fe *a, const fe *b);
void fe_sub(fe *r, const fe *a, const fe *b);
// r = a_times a + b_times b, for literal factors between -16 and 16 whose sizes add up to at most 24.
void fe_combine(fe *r, int a_times, const fe *a, int b_times, const fe *b);
void fe_mul(fe *r, const fe *a, const fe *b);
void fe_sqr(fe *r, const fe *a);

// Two independent products or squares, which a kernel with PAIRED_PRODUCTS makes for the price of one. r must not alias
// the second one's operands.
#ifdef PAIRED_PRODUCTS
void fe_mul_pair(fe *r, const fe *a, const fe *b, fe *s, const fe *c, const fe *d);
void fe_sqr_pair(fe *r, const fe *a, fe *s, const fe *c);
// With RUNS_OF_SQUARES: squares two tight elements in place, that many times, with no trip through memory in between.
void fe_sqr_pair_times(fe *r, fe *s, unsigned times);

INLINE void fe_sqr_and_mul(fe *r, const fe *a, fe *s, const fe *c, const fe *d) {
  fe_mul_pair(r, a, a, s, c, d);
}
#else
INLINE void fe_mul_pair(fe *r, const fe *a, const fe *b, fe *s, const fe *c, const fe *d) {
  CHECK(r != c && r != d);
  fe_mul(r, a, b);
  fe_mul(s, c, d);
}

INLINE void fe_sqr_pair(fe *r, const fe *a, fe *s, const fe *c) {
  CHECK(r != c);
  fe_sqr(r, a);
  fe_sqr(s, c);
}

INLINE void fe_sqr_and_mul(fe *r, const fe *a, fe *s, const fe *c, const fe *d) {
  CHECK(r != c && r != d);
  fe_sqr(r, a);
  fe_mul(s, c, d);
}
#endif

// The inverse of 0 is 0.
typedef void inversion(fe *r, const fe *a);
inversion fe_inv;
#ifdef VARIABLE_TIME_INVERSE
inversion fe_inv_var;
#else
#define fe_inv_var fe_inv
#endif

choice fe_is_zero(const fe *a);
void fe_select(fe *r, choice take_first, const fe *first, const fe *second);

// The rest is for one lane only.

bool fe_is_zero_var(const fe *a);
// In odd characteristic, the low bit of the lowest non-zero coefficient: it differs between a and -a.
uint32_t fe_parity(const fe *a);
// Takes a tight operand.
void fe_pow_var(fe *r, const fe *a, const number *exponent);
// The same in place, on one element or on two, for an exponent that is not 0.
void fe_pow_each_var(fe *values, unsigned count, const number *exponent);
// Either root of a tight operand. Returns false when there is none.
bool fe_sqrt_var(fe *r, const fe *a);

// Written once, in field/ratio_root.c, for a prime that is 3 modulo 4 or has SQRT_MINUS_ONE. Operands are tight.

// Of one ratio or two, side by side. Where top / bottom is no square, the root is that of -top / bottom, or with
// SQRT_MINUS_ONE that of i top / bottom. A bottom of 0 gives the root 0, and is a square only under a top of 0.
typedef struct {
  fe top, bottom, root;
  choice is_square;
} fe_ratio;
void fe_roots_of_ratios(fe_ratio *each, unsigned count);
// Whichever of a and -a has that parity. 0 stays 0.
void fe_with_parity(fe *r, const fe *a, uint32_t parity);

// Written once, in field/derived.c.

void fe_load_each_lane(fe *r, const number *in);
// fe_combine by a call, for code whose size matters more than a few cycles.
#ifdef LONG_COMBINE
void fe_combine_small(fe *r, int a_times, const fe *a, int b_times, const fe *b);
#else
#define fe_combine_small fe_combine
#endif
void fe_neg(fe *r, const fe *a);
// Both take tight operands.
choice fe_equal(const fe *a, const fe *b);
bool fe_equal_var(const fe *a, const fe *b);
