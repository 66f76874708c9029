// What every source file may assume: fixed-width integers, compiler hints and secret booleans.
// Before it comes the module's generated header, with its sizes, constants and methods. built/secp256r1.h is P-256's.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define INLINE static inline __attribute__((always_inline))
// On a definition that other files call: the link-time optimiser inlines it everywhere, or nowhere.
#define INLINED __attribute__((always_inline))
#define OUTLINED __attribute__((noinline))
#define EXPORT __attribute__((visibility("default")))
// Nothing is unrolled unless it says so. The loop's own bounds must be constants.
#define UNROLLED _Pragma("clang loop unroll(full)")

// Traps in every build. On a secret, the condition must be one that only wrong arithmetic can break.
#define GUARD(condition) ((condition) ? (void)0 : __builtin_trap())

// The checking build traps on a broken bound; the shipped build drops the test.
#ifdef CHECK_BOUNDS
#define CHECK GUARD
#else
#define CHECK(condition) ((void)0)
#endif

// Eight bytes of any object.
typedef uint64_t __attribute__((may_alias, aligned(4))) chunk;

// A secret boolean: all ones or all zeros. In a module of several lanes, bit i speaks for lane i.
typedef uint32_t choice;

// Hides a value from the optimiser, which would otherwise turn mask arithmetic back into a branch or a select.
INLINE uint32_t opaque(uint32_t value) {
  __asm__("" : "+r"(value));
  return value;
}

INLINE choice choice_from_bit(uint32_t bit) {
  return opaque(0 - opaque(bit));
}

INLINE choice choice_if_zero(uint32_t value) {
  return opaque((opaque(value | (0 - value)) >> 31) - 1);
}

INLINE uint32_t select_word(choice take_first, uint32_t first, uint32_t second) {
  return second ^ (take_first & (first ^ second));
}

void *memcpy(void *restrict to, const void *restrict from, size_t bytes);
void *memset(void *to, int value, size_t bytes);
