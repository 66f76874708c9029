// GF(p) in doubles, on two coefficients at once and on one alone.
#pragma once

#include "field/extension/degree.h"

// Where a column of whole products would not be exact, one factor is split at this place.
#define HALF_RADIX 0x1p16

#ifdef FIELD_CONSTANTS
extern field_context stored_field;
#endif

// Every product but a quotient's estimate is exact, so fusing only saves an instruction.
#ifdef __wasm_relaxed_simd__
#define multiply_add fused
#define multiply_subtract fused_subtract
#else
INLINE f64x2 multiply_add(f64x2 x, f64x2 y, f64x2 z) {
  return x * y + z;
}

INLINE f64x2 multiply_subtract(f64x2 x, f64x2 y, f64x2 z) {
  return z - x * y;
}
#endif

typedef struct {
  f64x2 p, reciprocal, rounder;
} modulus;

INLINE modulus load_modulus(void) {
  static IN_MEMORY double rounder = ROUNDER;
  return (modulus){load_splat(&stored_field.modulus), load_splat(&stored_field.reciprocal), load_splat(&rounder)};
}

// Takes off the nearest multiple of p. Up to 2^53 - p in size that gives a tight coefficient, and below 2^51 the one
// residue of least size.
INLINE f64x2 reduced(const modulus *by, f64x2 c) {
  CHECK(within(c, 0x1p53 - field.modulus));
  return multiply_subtract(multiply_add(c, by->reciprocal, by->rounder) - by->rounder, by->p, c);
}

#ifdef CHECK_BOUNDS
static inline bool is_in_bounds(const fe *a) {
  for (int j = 0; j < USED_VECTORS; j++)
    if (!within(a->vector[j], (field.modulus + 3) / (a->magnitude == TIGHT ? 2 : 1)))
      return false;
  return DEGREE % 2 == 0 || a->at[DEGREE] == 0;
}
#endif

// The rest is the interface that integer.c and itoh_tsujii.c need, which subfield.h describes.

INLINE coefficient coefficient_tight(coefficient c) {
  return c - (c * field.reciprocal + ROUNDER - ROUNDER) * field.modulus;
}

INLINE coefficient constant(residue value) {
  return value;
}

INLINE coefficient coefficient_mul(coefficient a, coefficient b) {
  if (!field.splits)
    return coefficient_tight(a * b);
  double upper = a * (1 / HALF_RADIX) + ROUNDER - ROUNDER;
  return coefficient_tight((a - upper * HALF_RADIX) * b + upper * coefficient_tight(b * HALF_RADIX));
}

#define coefficient_scale coefficient_mul

// Returns the residue of a in [0, p). a must be below p in size.
INLINE residue residue_in_lane(coefficient a, __attribute__((unused)) int lane) {
  uint64_t value = (uint64_t)to_integer(a);
  return (residue)value + (choice_from_bit(value >> 63) & PRIME);
}

// Inversion is a chain of dependent products, and a product has less latency on integers than in doubles. So the
// chain's values, or "links", are integers, multiplied by Montgomery's method with R = 2^32.
typedef residue link;

INLINE link link_mul(link a, link b) {
  uint64_t product = (uint64_t)a * b;
  uint64_t difference = (product >> 32) - ((uint64_t)((uint32_t)product * field.p_inverse.low) * PRIME >> 32);
  return (link)difference + (opaque(difference >> 32) & PRIME);
}

INLINE link to_link(coefficient a) {
  return residue_in_lane(coefficient_tight(a), 0);
}

// The chain treats a as the Montgomery form of a / R, so it ends on R^2 / a. Two products with 1 remove the R^2.
INLINE coefficient inverse_from_link(link power) {
  return to_double(link_mul(link_mul(power, 1), 1));
}
