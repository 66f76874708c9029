// Converts between an array of blocks (see vector.c) and `elements` consecutive big-endian integers of `width` bytes.
#include "exports/calls.h"

// Returns the index of the first integer that is not below the field's order, or -1. Spare lanes get 0.
int vector_pack_bytes_var(fe *r, const uint8_t *bytes, unsigned elements, unsigned width) {
  for (unsigned i = 0; i < elements; r++) {
    number values[FIELD_LANES];
    for (number *value = values; value < values + FIELD_LANES; value++, i++) {
      number_from_bytes(value, bytes + i * width, i < elements ? width : 0);
      if (number_is_below(&field.largest, value))
        return (int)i;
    }
    fe_load(r, values);
  }
  return -1;
}

void vector_unpack_bytes(uint8_t *bytes, const fe *a, unsigned elements, unsigned width) {
  number values[FIELD_LANES];
  for (unsigned i = 0; i < elements; i++) {
    if (i % FIELD_LANES == 0)
      fe_store(values, a++);
    number_to_bytes(bytes + i * width, width, &values[i % FIELD_LANES]);
  }
}
