// The interface that every field implements. A module links one implementation, called a representation or a kernel,
// and the header that FIELD_REPRESENTATION names defines two types:
//
//   fe              FIELD_LANES independent elements, at most 32, in a multiple of four bytes; all zero bytes is 0
//   field_context   32-bit words only, among them `number largest`, the field's order minus one,
//                   and in odd characteristic `number non_residue`
//
// A "lane" is the place of one element in an `fe`. Most kernels have one lane. A SIMD kernel for vectors has four or
// eight, and each operation works on all of them at once.
//
// Everything is constant time unless it ends in _var, and a result may alias an operand.
//
// Magnitudes. An element is "tight" when it is carried and reduced as far as its kernel requires, and otherwise
// "loose". fe_add and fe_sub take tight operands and may skip the carry, so they give a loose sum or difference.
// Everything else accepts loose operands and gives a tight result, except that at most one factor of a product may be a
// sum, and the operand of a square may not be one. In characteristic two nothing is ever loose. bounds.md, beside this
// file, proves each kernel's bounds.
#pragma once

#include "base/number.h"
#include FIELD_REPRESENTATION

// A tuned module folds its constants into the code. A general one gets them from the field that is using it.
#ifdef FIELD_CONSTANTS
static const field_context field = FIELD_CONSTANTS;
#else
extern field_context field;
#endif

// These convert from and to the element's integer, which is the sum of a_i p^i over its coefficients a_i, and is at
// most field.largest. Outside prime fields only public values are loaded, so there fe_load may take variable time.
void fe_load(fe *r, const number in[FIELD_LANES]);
void fe_store(number out[FIELD_LANES], const fe *a);
void fe_set_one(fe *r);

void fe_add(fe *r, const fe *a, const fe *b);
void fe_sub(fe *r, const fe *a, const fe *b);
// r = a_times a + b_times b, for literal factors between -16 and 16 whose sizes add up to at most 24.
void fe_combine(fe *r, int a_times, const fe *a, int b_times, const fe *b);
void fe_mul(fe *r, const fe *a, const fe *b);
void fe_sqr(fe *r, const fe *a);

// r = a b and s = c d, or r = a^2 and s = c^2. A kernel with PAIRED_PRODUCTS makes the two for the price of one. r must
// not alias c or d.
#ifdef PAIRED_PRODUCTS
void fe_mul_pair(fe *r, const fe *a, const fe *b, fe *s, const fe *c, const fe *d);
void fe_sqr_pair(fe *r, const fe *a, fe *s, const fe *c);
// Squares two tight elements in place, `times` times, without storing them in between. It exists only in a module that
// defines RUNS_OF_SQUARES.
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
// Raises one tight element or two to that power, in place. The exponent must not be 0.
void fe_pow_each_var(fe *values, unsigned count, const number *exponent);
// Sets r to either square root of a tight operand. Returns false if there is none.
bool fe_sqrt_var(fe *r, const fe *a);

// field/ratio_root.c implements the next two functions, for a prime that is 3 modulo 4 or a module that defines
// SQRT_MINUS_ONE, written i. Their operands are tight.

// fe_roots_of_ratios sets `root` and `is_square` for one ratio or two, in one paired exponentiation. If top / bottom is
// not a square, `root` is a root of -top / bottom, or of i top / bottom with SQRT_MINUS_ONE. If bottom is 0, `root` is
// 0, and the ratio counts as a square only if top is 0 too.
typedef struct {
  fe top, bottom, root;
  choice is_square;
} fe_ratio;
void fe_roots_of_ratios(fe_ratio *each, unsigned count);
// Whichever of a and -a has that parity. 0 stays 0.
void fe_with_parity(fe *r, const fe *a, uint32_t parity);

// field/derived.c implements the rest for every representation.

void fe_load_each_lane(fe *r, const number *in);
// The same as fe_combine, but not inlined where that is long. It is for code whose size matters more than a few cycles.
#ifdef LONG_COMBINE
void fe_combine_small(fe *r, int a_times, const fe *a, int b_times, const fe *b);
#else
#define fe_combine_small fe_combine
#endif
void fe_neg(fe *r, const fe *a);
// Both take tight operands.
choice fe_equal(const fe *a, const fe *b);
bool fe_equal_var(const fe *a, const fe *b);
