// GF(p)[x] / (x^m - omega), with room for CAPACITY coefficients of COEFFICIENT_BITS bits. Each is stored times a
// constant R of the subfield's arithmetic, and always lies in [0, p): nothing is ever loose. Those past m mean nothing.
#pragma once

#if COEFFICIENT_BITS == 8
typedef uint8_t residue;
#elif COEFFICIENT_BITS == 16
typedef uint16_t residue;
#elif COEFFICIENT_BITS == 32
typedef uint32_t residue;
#else
typedef uint64_t residue;
#endif

// One residue for each lane.
#if FIELD_LANES == 1
typedef residue coefficient;
#else
typedef residue coefficient __attribute__((vector_size(FIELD_LANES * sizeof(residue)), aligned(16)));
#endif

typedef struct __attribute__((aligned(4))) {
  coefficient at[CAPACITY];
} fe;

enum { LARGEST_FACTOR = 16, FROBENIUS_MAPS = 5 };

typedef struct {
  uint32_t low, high;
} stored_residue;

// Derived by ts/field/extension-constants.ts, in this order.
typedef struct {
  number largest;
  number non_residue;
  uint32_t degree;
  uint32_t p_bits;
  uint32_t p_inverse; // modulo 2^32
  stored_residue p;
  // The rest are times R, as coefficients are.
  stored_residue r;
  stored_residue omega;
  stored_residue factor[2 * LARGEST_FACTOR + 1]; // from -LARGEST_FACTOR up
  // Map s raises to the power p^e, for e = max(1, (m - 1) >> (s + 1)). It takes x^i to scale[i] x^(i stride mod m).
  uint32_t frobenius_stride[FROBENIUS_MAPS];
  stored_residue frobenius_scale[FROBENIUS_MAPS][CAPACITY];
} field_context;
