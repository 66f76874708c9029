// Keys and points as bytes.
#pragma once

#include "multiply/multiply.h"

// In the order of Status in ts/curve/calls.ts.
typedef enum {
  STATUS_OK,
  STATUS_BAD_SECRET,
  STATUS_COORDINATE_RANGE,
  STATUS_NOT_ON_CURVE,
  STATUS_NOT_IN_SUBGROUP,
  STATUS_IDENTITY,
  STATUS_SIGNATURE_RANGE,
  STATUS_HIGH_S,
  STATUS_MISMATCH,
  STATUS_WRONG_RECOVERY,
  STATUS_NO_NONCE,
} status;

// Returns whether the key is in [1, n - 1], which is public.
bool secret_decode(number *r, const uint8_t *bytes);

// For any point of the curve, by multiplying it out.
bool has_order_n_var(const affine *p);

// Full validation (SEC 1, sections 2.3.4 and 3.2.2.1) of an encoding whose first byte is 2, 3 or 4.
status public_key_decode_var(affine *r, const uint8_t *bytes);

// A record is how JavaScript keeps a point that is known to be good: the compressed encoding, then y.
// The identity is all zeros. Writing one is constant time.
void record_write(uint8_t *record, const point *p);
// Not for the identity.
void record_read(affine *r, const uint8_t *record);
