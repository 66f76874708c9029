// Arithmetic modulo n on secrets, which are bytes as modn_read takes them. The answer is left in `result`.
#include "exports/calls.h"
#include "modn/modn.h"

// On `secret`, and on `second_secret` too if the operation takes two. A refusal is public.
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

// Of up to 128 bytes in `secret`.
void reduce_scalar(unsigned length, bool is_little_endian) {
  number parts[128 / sizeof(number) + 1] = {0};
  for (unsigned i = 0; i < length; i++)
    ((uint8_t *)parts)[i] = io.secret[is_little_endian ? i : length - 1 - i];
  modn_reduce_long(parts, parts, length / sizeof(number) + 1);
  modn_write(io.result, parts);
}
