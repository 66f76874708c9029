// How the terms k p of a sum are passed, up to TERMS_MOST in one call. `message` holds the points as an array of
// `point`, and `entropy` holds the scalars, order.bytes each.
#pragma once

#include "exports/points.h"
#include "modn/modn.h"

#define TERM_POINTS ((slot_point *)io.message)

// Reads scalars up to the first that is not below n, and returns how many came before it. That count is public.
INLINE unsigned read_scalars(number *scalars, unsigned count) {
  unsigned good = 0;
  while (good < count && modn_read(&scalars[good], io.entropy + good * order.bytes))
    good++;
  return good;
}
