// Arithmetic modulo n on secrets, which are big-endian and as wide as n. The answer is left in `result`.
#include "exports/calls.h"
#include "modn/modn.h"

// On `secret`, and on `second_secret` too if the operation takes two. A refusal is public.
unsigned apply_scalar_operation(scalar_operation operation) {
  number a, b;
  number_from_bytes(&a, io.secret, order.bytes);
  number_from_bytes(&b, io.second_secret, order.bytes);
  if (!number_is_below(&a, &order.n))
    return STATUS_BAD_SECRET;
  if (!number_is_below(&b, &order.n))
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
  number_to_bytes(io.result, order.bytes, &a);
  return STATUS_OK;
}

// Of up to 128 bytes in `secret`.
void reduce_scalar(unsigned length) {
  number parts[128 / sizeof(number) + 1] = {0};
  for (unsigned i = 0; i < length; i++)
    ((uint8_t *)parts)[i] = io.secret[length - 1 - i];
  modn_reduce_long(parts, parts, length / sizeof(number) + 1);
  number_to_bytes(io.result, order.bytes, parts);
}
