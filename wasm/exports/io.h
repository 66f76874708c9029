// The only memory that JavaScript writes, apart from a general field's context and the tables.
#pragma once

#include "base/base.h"

enum { SLOT_BYTES = 256, IO_BYTES = 49152 };

typedef union {
  // Field calls, and curve_setup, take pointers into this.
  _Alignas(16) uint8_t bytes[IO_BYTES];
  // Curve calls use fixed places: Slot in ts/curve/calls.ts.
  struct {
    uint8_t secret[2][SLOT_BYTES];
    uint8_t key[2][SLOT_BYTES];
    uint8_t signature[SLOT_BYTES]; // the recovery byte, r and s
    uint8_t result[SLOT_BYTES];
    uint8_t entropy[10 * SLOT_BYTES];
    uint8_t jobs[48 * SLOT_BYTES];
    uint8_t message[128 * SLOT_BYTES];
  };
} io_area;

extern io_area io;
