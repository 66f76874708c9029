// Inversion in GF(p), by Fermat's little theorem. The inverse of 0 is 0.
#pragma once

#include COEFFICIENTS

// a^(p - 2), from the lowest bit up, so that the products overlap the chain of squares.
INLINE coefficient coefficient_inv(coefficient a) {
  link square = to_link(a), power = square;
  for (uint64_t exponent = ((uint64_t)PRIME - 2) >> 1; exponent; exponent >>= 1) {
    square = link_mul(square, square);
    if (exponent & 1)
      power = link_mul(power, square);
  }
  return inverse_from_link(power);
}
