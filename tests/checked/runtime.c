// The run-time half of the sanitizers, for modules with no C library, no imports and no heap. The compiler surrounds
// every variable with red zones and calls these on every access. Any fault traps.
// NOLINTBEGIN(bugprone-reserved-identifier): the compiler chooses these names
#include "base/base.h"

#define RUNTIME __attribute__((disable_sanitizer_instrumentation, no_sanitize("undefined")))

enum { GRANULE = 8, GLOBAL_RED_ZONE = -7 };

// One byte for each granule: 0 if all of it may be used, k if its first k bytes may, and negative if none.
RUNTIME static int8_t *shadow_of(uintptr_t address) {
  return (int8_t *)(SHADOW_START + address / GRANULE); // NOLINT(performance-no-int-to-ptr): it is an address
}

RUNTIME static void check(uintptr_t address, size_t bytes) {
  uintptr_t end = address + bytes;
  for (; address < end; address = (address | (GRANULE - 1)) + 1) {
    int usable = *shadow_of(address);
    if (usable < 0 || (usable > 0 && end > address / GRANULE * GRANULE + usable))
      __builtin_trap();
  }
}

#define ACCESS(kind, bytes)                                                                                            \
  RUNTIME void __asan_##kind##bytes(uintptr_t address) {                                                               \
    check(address, bytes);                                                                                             \
  }

#define ACCESSES(kind)                                                                                                 \
  ACCESS(kind, 1)                                                                                                      \
  ACCESS(kind, 2)                                                                                                      \
  ACCESS(kind, 4)                                                                                                      \
  ACCESS(kind, 8)                                                                                                      \
  ACCESS(kind, 16)                                                                                                     \
  RUNTIME void __asan_##kind##N(uintptr_t address, size_t bytes) {                                                     \
    check(address, bytes);                                                                                             \
  }

ACCESSES(load)
ACCESSES(store)

// base/memory.c is instrumented like the rest, so these need no check of their own.
RUNTIME void *__asan_memcpy(void *to, const void *from, size_t bytes) {
  return memcpy(to, from, bytes);
}

// A copy of a struct that may be onto itself. The accesses are volatile so that the loops do not become this call.
void *__asan_memmove(void *to, const void *from, size_t bytes) {
  volatile uint8_t *target = to;
  const volatile uint8_t *source = from;
  for (size_t done = 0; done < bytes; done++) {
    size_t i = to < from ? done : bytes - 1 - done;
    target[i] = source[i];
  }
  return to;
}

RUNTIME void *__asan_memset(void *to, int value, size_t bytes) {
  return memset(to, value, bytes);
}

typedef struct {
  uintptr_t start, bytes, bytes_with_red_zone, unused[5];
} global;

// The linker runs the constructors that call this before every export.
RUNTIME void __asan_register_globals(const global *globals, size_t count) {
  for (const global *g = globals; g < globals + count; g++) {
    int8_t *shadow = shadow_of(g->start + g->bytes);
    if (*shadow)
      return;
    if (g->bytes % GRANULE)
      *shadow++ = (int8_t)(g->bytes % GRANULE);
    while (shadow < shadow_of(g->start + g->bytes_with_red_zone))
      *shadow++ = GLOBAL_RED_ZONE;
  }
}

RUNTIME void __asan_init(void) {}

RUNTIME void __asan_handle_no_return(void) {}

typedef union {
  unsigned __int128 whole;
  uint64_t half[2];
} wide;

// The overflow check on a 64-bit product takes it to 128 bits.
RUNTIME unsigned __int128 __multi3(unsigned __int128 left, unsigned __int128 right) {
  wide a = {left}, b = {right};
  uint64_t a0 = (uint32_t)a.half[0], a1 = a.half[0] >> 32, b0 = (uint32_t)b.half[0], b1 = b.half[0] >> 32;
  uint64_t middle = a1 * b0 + (a0 * b0 >> 32);
  uint64_t high = a1 * b1 + (middle >> 32) + ((a0 * b1 + (uint32_t)middle) >> 32);
  return (wide){.half = {a.half[0] * b.half[0], high + a.half[0] * b.half[1] + a.half[1] * b.half[0]}}.whole;
}
// NOLINTEND(bugprone-reserved-identifier)
