// Runs of 32-bit words, least significant first. Variable time. A result may alias an operand.
#pragma once

#include "base/base.h"

// Both return the carry or borrow.
INLINE uint32_t words_add(uint32_t *r, const uint32_t *a, const uint32_t *b, unsigned count) {
  uint64_t sum = 0;
  for (unsigned i = 0; i < count; i++) {
    sum = (sum >> 32) + a[i] + b[i];
    r[i] = (uint32_t)sum;
  }
  return (uint32_t)(sum >> 32);
}

INLINE uint32_t words_sub(uint32_t *r, const uint32_t *a, const uint32_t *b, unsigned count) {
  uint64_t difference = 0;
  for (unsigned i = 0; i < count; i++) {
    difference = (uint64_t)a[i] - b[i] - (difference >> 63);
    r[i] = (uint32_t)difference;
  }
  return (uint32_t)(difference >> 63);
}

// r = r + digit a. Returns the word that is carried out.
INLINE uint32_t words_add_multiple(uint32_t *r, const uint32_t *a, uint64_t digit, unsigned count) {
  uint64_t column = 0;
  for (unsigned i = 0; i < count; i++) {
    column = digit * a[i] + r[i] + (column >> 32);
    r[i] = (uint32_t)column;
  }
  return (uint32_t)(column >> 32);
}

// The schoolbook product, into 2 count words that start as zeros and alias nothing.
INLINE void words_multiply(uint32_t *r, const uint32_t *a, const uint32_t *b, unsigned count) {
  for (unsigned i = 0; i < count; i++)
    r[i + count] = words_add_multiple(&r[i], a, b[i], count);
}

// This copies a word at a time, because a wider load of words that were just stored would wait for them to reach the
// cache.
INLINE void words_copy(uint32_t *r, const uint32_t *a, unsigned count) {
  for (unsigned i = 0; i < count; i++)
    r[i] = a[i];
}

INLINE void words_xor(uint32_t *r, const uint32_t *a, const uint32_t *b, unsigned count) {
  for (unsigned i = 0; i < count; i++)
    r[i] = a[i] ^ b[i];
}

// Shifts right by one bit, bringing in `top_bit`.
INLINE void words_halve(uint32_t *a, uint32_t top_bit, unsigned count) {
  for (unsigned i = count; i-- > 0;) {
    uint32_t word = a[i];
    a[i] = word >> 1 | top_bit << 31;
    top_bit = word;
  }
}

INLINE bool words_are_below(const uint32_t *a, const uint32_t *b, unsigned count) {
  while (count > 1 && a[count - 1] == b[count - 1])
    count--;
  return a[count - 1] < b[count - 1];
}

// Returns whether the `count` words of a equal the one-word integer `value`.
INLINE bool words_equal(const uint32_t *a, uint32_t value, unsigned count) {
  if (a[0] != value)
    return false;
  for (unsigned i = 1; i < count; i++)
    if (a[i])
      return false;
  return true;
}
