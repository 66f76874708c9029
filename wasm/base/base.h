// What every source file may assume: fixed-width integers, compiler hints and secret booleans.
// The build includes the module's generated header before this one. That header has the module's sizes, constants and
// methods: built/secp256r1.h is P-256's. A module is one WebAssembly binary. A "tuned" module has its field compiled
// in, and defines FIELD_CONSTANTS. A "general" one reads the field's constants from memory.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define INLINE static inline __attribute__((always_inline))
// These two go on a definition that other files call. The link-time optimiser inlines an INLINED function everywhere,
// and an OUTLINED one nowhere.
#define INLINED __attribute__((always_inline))
#define OUTLINED __attribute__((noinline))
#define EXPORT __attribute__((visibility("default")))
// The compiler unrolls only the loops that are marked with this. Their bounds must be constants.
#define UNROLLED _Pragma("clang loop unroll(full)")

// Traps in every build if the condition is false. That is a branch, so a condition on a secret must be one that only
// wrong arithmetic can make false.
#define GUARD(condition) ((condition) ? (void)0 : __builtin_trap())

// The checking build traps on a broken bound; the shipped build drops the test.
#ifdef CHECK_BOUNDS
#define CHECK GUARD
#else
#define CHECK(condition) ((void)0)
#endif

// A type through which eight bytes of any object may be read or written.
typedef uint64_t __attribute__((may_alias, aligned(4))) chunk;

// A secret boolean, as a mask of all ones or all zeros. In a module of several lanes (see field/field.h), bit i is the
// boolean of lane i.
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
