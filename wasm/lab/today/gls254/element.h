// GF(2^254) as GF(2^127)[u] / (u^2 + u + 1), over z^127 + z^63 + 1. An element c0 + c1 u lies in the limbs of the
// library's binary fields, with 128 bits for each half, whose addition it uses. Its integer is c0 + 2^127 c1.
#pragma once

#include "field/binary/limbs.h"

typedef uint64_t __attribute__((vector_size(16), may_alias, aligned(4))) word_pair;

INLINE word_pair half_of(const fe *a, int index) {
  return ((const word_pair *)a)[index];
}

INLINE void set_halves(fe *r, word_pair c0, word_pair c1) {
  ((word_pair *)r)[0] = c0;
  ((word_pair *)r)[1] = c1;
}

INLINE void fe_conjugate(fe *r, const fe *a) {
  set_halves(r, half_of(a, 0) ^ half_of(a, 1), half_of(a, 1));
}

INLINE void fe_times_u(fe *r, const fe *a) {
  set_halves(r, half_of(a, 1), half_of(a, 0) ^ half_of(a, 1));
}

INLINE void fe_times_u_plus_one(fe *r, const fe *a) {
  set_halves(r, half_of(a, 0) ^ half_of(a, 1), half_of(a, 0));
}

// r = (1 + z^shift) a, for a shift from 1 to 62. Both halves move at once, and what passes z^127 fits in a word.
INLINE void fe_times_binomial(fe *r, const fe *a, int shift) {
  word_pair low = __builtin_shufflevector(half_of(a, 0), half_of(a, 1), 0, 2);
  word_pair high = __builtin_shufflevector(half_of(a, 0), half_of(a, 1), 1, 3);
  word_pair excess = high >> (63 - shift);
  high ^= high << (shift + 1) >> 1 ^ low >> (64 - shift) ^ excess >> 1;
  low ^= low << shift ^ excess ^ excess << 63;
  set_halves(r, __builtin_shufflevector(low, high, 0, 2), __builtin_shufflevector(low, high, 1, 3));
}
