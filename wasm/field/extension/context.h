// The constants of GF(p)[x] / (x^m - omega). The including header has defined stored_coefficient.
#pragma once

enum { LARGEST_FACTOR = 16, FROBENIUS_MAPS = 5 };

// Derived by ts/field/extension-constants.ts, in this order.
typedef struct {
  number largest;
  number non_residue;
  uint32_t degree;
  uint32_t p_bits;
  // Map s raises to the power p^e, for e = max(1, (m - 1) >> (s + 1)). It takes x^i to scale[i] x^(i stride mod m).
  uint32_t frobenius_stride[FROBENIUS_MAPS];
  uint32_t splits; // in doubles, whether a product takes one factor in two halves
  struct {
    uint32_t low, high;
  } p, p_inverse; // p_inverse is 1 / p modulo 2^64
  // These are stored multiplied by R, as coefficients are: see element.h.
  stored_coefficient r;
  stored_coefficient omega;
  stored_coefficient factor[2 * LARGEST_FACTOR + 1]; // from -LARGEST_FACTOR up
  stored_coefficient frobenius_scale[FROBENIUS_MAPS][CAPACITY];
#ifdef IN_DOUBLES
  double modulus, reciprocal; // p, and 1 / p rounded
#endif
} field_context;
