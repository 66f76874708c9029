// The terms of a sum, up to TERMS_MOST to a call. The points are in `message`, and their scalars in `entropy`. A call
// that adds terms returns how many of the scalars come before the first that is not below n, which is public.
#pragma once

#include "exports/points.h"
#include "modn/modn.h"

#define TERM_POINTS ((slot_point *)io.message)

INLINE unsigned read_scalars(number *scalars, unsigned count) {
  unsigned good = 0;
  while (good < count && modn_read(&scalars[good], io.entropy + good * order.bytes))
    good++;
  return good;
}
