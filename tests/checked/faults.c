// Controls: each is right for a small argument, and commits one fault for a larger one.
#include "field/field.h"

enum { LENGTH = 8 };

static OUTLINED int read_at(const volatile int *array, unsigned index) {
  return array[index];
}

EXPORT int read_stack(unsigned index) {
  int array[LENGTH] = {0};
  return read_at(array, index);
}

EXPORT int read_global(unsigned index) {
  static int array[LENGTH];
  return read_at(array, index);
}

EXPORT void fill_global(unsigned bytes) {
  static volatile uint8_t array[LENGTH];
  memset((uint8_t *)array, 1, bytes);
}

EXPORT int add_one(int value) {
  return value + 1;
}

// Overflows just above the square root of 2^63.
EXPORT int square_long(unsigned value) {
  return (int)((int64_t)value * value >> 32);
}

EXPORT unsigned shift_one(unsigned bits) {
  return 1U << bits;
}

// field.h lets a product take at most one sum.
EXPORT void multiply_sums(fe *r, unsigned sums) {
  fe factors[2];
  for (unsigned i = 0; i < 2; i++) {
    fe_set_one(&factors[i]);
    if (i < sums)
      fe_add(&factors[i], &factors[i], &factors[i]);
  }
  fe_mul(r, &factors[0], &factors[1]);
}
