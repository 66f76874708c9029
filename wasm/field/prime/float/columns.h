// Exact sums of limb products, for two elements at once: one in each half of a vector.
//
// Between 2^52 and 2^53 times RADIX, doubles are the multiples of RADIX. So a fused x y + high, for a `high` there,
// adds the product rounded to such a multiple, and a second fused operation recovers exactly what the rounding lost.
// That is the splitting of Emmart, Zheng and Weems, "Faster modular exponentiation using double precision floating
// point arithmetic on the GPU" (2018). Here the upper parts of a column add up in the fused operation itself.
#pragma once

#include "field/field.h"

#define RADIX ((double)(1LL << LIMB_BITS))
// The middle of that range. A "chain" is a running `high` that starts here, and each product added to it is a "link". A
// chain may move 2^51 RADIX either way.
#define ANCHOR (0x3p51 * RADIX)

#ifdef FIELD_CONSTANTS
extern field_context stored_field;
#endif

typedef struct {
  f64x2 anchor, over_radix, rounder;
} anchors;

INLINE anchors load_anchors(void) {
  static IN_MEMORY double stored[] = {ANCHOR, 1 / RADIX, ROUNDER};
  return (anchors){load_splat(&stored[0]), load_splat(&stored[1]), load_splat(&stored[2])};
}

// The nearest multiple of RADIX.
INLINE f64x2 upper_part(const anchors *w, f64x2 x) {
  return x + w->anchor - w->anchor;
}

#ifdef CHECK_BOUNDS
static inline bool limbs_in_bounds(const fe *a) {
  for (int i = 0; i < 2 * VECTORS; i++) {
    double tight = i == LIMBS - 1 ? TOP_BOUND : RADIX / 2 + CARRY_SLACK;
    if (i >= LIMBS)
      tight = 0;
    if (!(__builtin_fabs(a->limb[i]) <= (a->magnitude == TIGHT ? tight : 2 * tight)))
      return false;
  }
  return true;
}
#endif

// A column's value is low + upper + (chain - ANCHOR). `links` and `has_upper` are known at compile time.
typedef struct {
  f64x2 low, upper, chain;
  int links;
  bool has_upper;
} column;

// The sums start from -0.0 because x + -0.0 is always x, so the compiler drops the first addition.
INLINE column empty_column(const anchors *w) {
  return (column){.low = {-0.0, -0.0}, .upper = {-0.0, -0.0}, .chain = w->anchor};
}

INLINE void end_chain(const anchors *w, column *c) {
  if (c->links > 0) {
    c->upper += c->chain - w->anchor;
    c->has_upper = true;
  }
  c->chain = w->anchor;
  c->links = 0;
}

INLINE void add_product(column *c, f64x2 x, f64x2 y) {
  f64x2 chain = fused(x, y, c->chain);
  CHECK(within(chain - ANCHOR, 0x1p51 * RADIX - RADIX));
  c->low += fused(x, y, c->chain - chain);
  CHECK(within(c->low, 0x1p53 - 1));
  // Without this barrier, the compiler delays the lower parts until the column's end, and the engine spills every link.
  __asm__ volatile("" : "+r"(c->low));
  c->chain = chain;
  c->links++;
}

// Adds x times a digit of `field`, which in a tuned module may be small enough to need no splitting.
#define ADD_MULTIPLE(c, x, member) add_multiple(c, x, field.member, &stored_field.member)

INLINE void add_multiple(column *c, f64x2 x, double digit, const double *stored) {
  if (is_known_zero(digit))
    return;
  if (is_known_zero(digit - 1))
    c->low += x;
  else
    add_product(c, x, load_splat(stored));
}

// Returns the lower part of column `c` plus the carry from `below`, which is that column's upper part over RADIX.
INLINE f64x2 column_value(const anchors *w, const column *c, const column *below) {
  f64x2 value = below->has_upper ? fused(below->upper, w->over_radix, c->low) : c->low;
  __asm__ volatile("" : "+r"(value));
  CHECK(within(value, 0x1p53 - 1));
  return value;
}

typedef struct {
  f64x2 a[LIMBS], b[LIMBS];
  bool square;
} factors;

// Each link waits for the one before, so this many columns are summed in turns to overlap the waits. More would not fit
// the registers.
enum { TURNS = 4 };

// Starts c[k] with the sum of a_i b_j over i + j = k, for TURNS values of k from `first`. No more than CHAIN_LINKS full
// products share a chain.
INLINE void product_columns(const anchors *w, column *c, const factors *f, int first) {
  UNROLLED
  for (int k = first; k < first + TURNS; k++)
    c[k] = empty_column(w);
  UNROLLED
  for (int i = 0; i < LIMBS; i++) {
    UNROLLED
    for (int k = first; k < first + TURNS; k++) {
      if (k - i < (f->square ? i : 0) || k - i >= LIMBS)
        continue;
      if (c[k].links == (f->square ? CHAIN_LINKS / 2 : CHAIN_LINKS))
        end_chain(w, &c[k]);
      add_product(&c[k], f->a[i], f->square && 2 * i == k ? f->a[i] : f->b[k - i]);
    }
  }
}

// All limbs but the top one pass their upper parts on at once, so no carry waits for another.
INLINE void carry_limbs(const anchors *w, f64x2 limbs[LIMBS]) {
  f64x2 below;
  UNROLLED
  for (int i = 0; i < LIMBS; i++) {
    f64x2 upper = upper_part(w, limbs[i]);
    if (i < LIMBS - 1)
      limbs[i] -= upper;
    if (i > 0)
      limbs[i] = fused(below, w->over_radix, limbs[i]);
    below = upper;
  }
}
