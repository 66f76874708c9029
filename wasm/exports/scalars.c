// Arithmetic modulo n on secret scalars, which are encoded as for modn_read.
#include "exports/calls.h"
#include "modn/modn.h"

// Applies the operation to `secret`, and to `second_secret` if it takes two operands, and writes the answer to
// `result`. Both slots must hold a scalar below n in either case. Returns STATUS_OK, STATUS_IDENTITY for the inverse of
// 0, or STATUS_BAD_SECRET for a scalar out of range, plus STATUS_SECOND_ARGUMENT if that is the second. The status is
// public.
unsigned apply_scalar_operation(scalar_operation operation) {
  number a, b;
  if (!modn_read(&a, io.secret))
    return STATUS_BAD_SECRET;
  if (!modn_read(&b, io.second_secret))
    return STATUS_BAD_SECRET + STATUS_SECOND_ARGUMENT;
  if (operation == SCALAR_INV) {
    if (number_is_zero(&a))
      return STATUS_IDENTITY;
    modn_invert(&a, &a);
  } else if (operation == SCALAR_MUL) {
    modn_mul(&a, &a, &b);
  } else if (operation == SCALAR_NEG) {
    modn_negate(&a, &a);
  } else {
    if (operation == SCALAR_SUB)
      modn_negate(&b, &b);
    modn_add(&a, &a, &b);
  }
  modn_write(io.result, &a);
  return STATUS_OK;
}

// Reduces the `length` bytes in `secret`, at most 128, modulo n, and writes the scalar to `result`.
void reduce_scalar(unsigned length, bool is_little_endian) {
  number parts[128 / sizeof(number) + 1] = {0};
  for (unsigned i = 0; i < length; i++)
    ((uint8_t *)parts)[i] = io.secret[is_little_endian ? i : length - 1 - i];
  modn_reduce_long(parts, parts, length / sizeof(number) + 1);
  modn_write(io.result, parts);
}
