// GF(p) as Bailey and Paar have it, for a fixed p = 2^n - c: every product is reduced at once. Variable time.
#pragma once

#if COEFFICIENT_BITS == 32
typedef uint64_t double_word;

INLINE double_word full_product(residue a, residue b) {
  return product(a, b);
}
#else
typedef unsigned __int128 double_word;

// The Alpha did this in two instructions. WebAssembly has no high product.
INLINE double_word full_product(residue a, residue b) {
  wide low = product((word)a, (word)b);
  wide cross = product((word)a, b >> 32) + (low >> 32);
  wide middle = product(a >> 32, (word)b) + (word)cross;
  return (double_word)(product(a >> 32, b >> 32) + (cross >> 32) + (middle >> 32)) << 64 | middle << 32 | (word)low;
}
#endif

INLINE wide subtract_once(wide a) {
  return a >= PRIME ? a - PRIME : a;
}

// One coefficient of Algorithm 1, for a + b below 2 p.
INLINE coefficient subfield_add(wide a, wide b) {
  return (coefficient)subtract_once(a + b);
}

// Algorithm 2, for x below p^2. Its first loop is unrolled, since the paper shows that it runs at most twice, and once
// for Type I. The likely rounds of its second loop are unrolled too. As loops, both would mispredict a branch on most
// calls.
INLINE coefficient reduce_by_folding(double_word x) {
  const unsigned n = field.p_bits;
  const wide low_bits = ((wide)1 << n) - 1, c = low_bits + 1 - PRIME;
  wide r = (wide)x & low_bits;
  if (c == 1)
    return subfield_add(r, (wide)(x >> n));
  double_word folded = full_product((residue)(x >> n), (residue)c);
  r += (wide)folded & low_bits;
  // The last term comes after this subtraction, so that the sum fits 64 bits when n is 63.
  r = subtract_once(r) + (wide)(folded >> n) * c;
  if (c * c > PRIME >> 8)
    r = subtract_once(r);
  while (__builtin_expect(r >= PRIME, 0)) {
    r -= PRIME;
    __asm__("" : "+r"(r)); // or the optimiser replaces this loop with a division
  }
  return (coefficient)r;
}

// What field/extension/subfield.h asks for.

typedef coefficient factor;
typedef coefficient column;

INLINE factor to_factor(coefficient a) {
  return a;
}

INLINE void add_product(column *sum, factor x, factor y) {
  *sum = subfield_add(*sum, reduce_by_folding(full_product(x, y)));
}

INLINE coefficient reduce_column(column sum) {
  return sum;
}

INLINE double_word small_multiple(int times, coefficient a) {
  return full_product(times < 0 ? PRIME - a : a, (word)(times < 0 ? -times : times));
}

#define OWN_COMBINE
INLINE coefficient coefficient_combine(int a_times, coefficient a, int b_times, coefficient b) {
  return reduce_by_folding(small_multiple(a_times, a) + small_multiple(b_times, b));
}
