// Product scanning on four independent elements, in limbs of 12 or 13 bits. One i32x4.dot_i16x8_s adds two limb
// products in each lane, with no shuffle on x86. A column stays below 2^31 in size, as the build checks, because sums
// are always carried.
#pragma once

#include "field/field.h"

enum { PAIRS = LIMBS / 2, FOLDING_SLACK = 128 };

#define DOT wasm_i32x4_dot_i16x8

// A sum that the optimiser may not reorder.
INLINE v128_t add_in_order(v128_t sum, v128_t term) {
  sum = wasm_i32x4_add(sum, term);
  __asm__("" : "+r"(sum));
  return sum;
}

INLINE v128_t constant_pair(int32_t low, int32_t high) {
  return wasm_u32x4_splat(((uint32_t)low & 0xffff) | (uint32_t)high << 16);
}

INLINE v128_t join_halves(v128_t low_from, v128_t high_from) {
  return wasm_i16x8_shuffle(low_from, high_from, 0, 9, 2, 11, 4, 13, 6, 15);
}

INLINE v128_t make_pair(v128_t low, v128_t high) {
  return wasm_v128_or(low, wasm_i32x4_shl(high, 16));
}

// Returns sum plus the dot product of `pair` with (low, high). A tuned module leaves it out if both digits are zero.
INLINE v128_t add_multiple(v128_t sum, v128_t pair, int32_t low, int32_t high) {
  if (is_known_zero(low | high))
    return sum;
  return add_in_order(sum, DOT(pair, constant_pair(low, high)));
}

#ifdef CHECK_BOUNDS
static inline bool limbs_in_bounds(const fe *a) {
  for (int i = 0; i < LIMBS; i++) {
    int32_t lowest = FOLDING ? -FOLDING_SLACK : 0;
    int32_t limit = (1 << LIMB_BITS) - lowest;
    if (!FOLDING && i == LIMBS - 1) {
      lowest = -limit / 16;
      limit /= 8;
    }
    if (a->magnitude == SUM && !FOLDING) {
      lowest *= 2;
      limit = i < LIMBS - 1 ? limit + 1 : 2 * limit;
    }
    if (a->magnitude == DIFFERENCE) {
      limit -= lowest;
      lowest = -limit;
    }
    for (int lane = 0; lane < FIELD_LANES; lane++) {
      limb value = ((__i16x8)a->pair[i / 2])[2 * lane + i % 2];
      if (value < lowest || value >= limit)
        return false;
    }
  }
  return true;
}
#endif

typedef struct {
  v128_t a[PAIRS];
  v128_t falling[LIMBS + 1]; // limbs t and t - 1 of b, so that a[j] . falling[k - 2j] lies in column k
  bool square;
} factors;

INLINE factors read_factors(const fe *a, const fe *b, bool square) {
  CHECK(limbs_in_bounds(a) && limbs_in_bounds(b) && (a->magnitude != SUM || b->magnitude != SUM));
  factors f;
  f.square = square;
  v128_t previous = wasm_i32x4_splat(0);
  UNROLLED
  for (int j = 0; j < PAIRS; j++) {
    v128_t pair = b->pair[j];
    f.a[j] = a->pair[j];
    f.falling[2 * j] = join_halves(pair, previous);
    f.falling[2 * j + 1] = wasm_i16x8_shuffle(pair, pair, 1, 0, 3, 2, 5, 4, 7, 6);
    previous = pair;
  }
  f.falling[LIMBS] = join_halves(wasm_i32x4_splat(0), previous);
  return f;
}

// Returns pair j of a as it is multiplied into column k. A square takes each cross product once, doubled, and stops at
// the diagonal, k = 4j.
INLINE v128_t column_weights(const factors *f, int j, int k) {
  v128_t pair = f->a[j];
  if (!f->square || k == 4 * j + 1)
    return pair;
  if (k == 4 * j)
    return join_halves(pair, wasm_i32x4_splat(0));
  v128_t doubled = wasm_i16x8_add(pair, pair);
  return k == 4 * j + 2 ? join_halves(doubled, pair) : doubled;
}

// Pair j reaches column k when k - 2j is in [0, LIMBS].
INLINE int first_pair(int k) {
  return k > LIMBS ? (k - LIMBS + 1) / 2 : 0;
}

INLINE int last_pair(int k) {
  return k < LIMBS ? k / 2 : PAIRS - 1;
}

// `early` + `carry` + column k. The carry joins near the end, for the reasons in columns.h.
INLINE v128_t column(const factors *f, int k, v128_t early, v128_t carry) {
  int last = f->square ? k / 4 : last_pair(k);
  v128_t sum = last <= first_pair(k) ? wasm_i32x4_add(early, carry) : early;
  UNROLLED
  for (int j = first_pair(k); j <= last; j++) {
    sum = add_in_order(sum, DOT(column_weights(f, j, k), f->falling[k - 2 * j]));
    if (j + 1 == last)
      sum = add_in_order(sum, carry);
  }
  return sum;
}
