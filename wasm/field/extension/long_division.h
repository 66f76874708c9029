#pragma once

#include "base/base.h"

// Knuth's Algorithm D for a divisor of two words, where the test on the estimate is exact.
INLINE uint32_t quotient_word_var(uint64_t remainder, uint32_t next, uint64_t divisor) {
  unsigned shift = __builtin_clzll(divisor);
  uint64_t divisor_high = divisor << shift >> 32, divisor_low = (uint32_t)(divisor << shift);
  uint64_t shifted = (uint64_t)next << shift;
  uint64_t top = remainder << shift | shifted >> 32;
  uint64_t quotient = top / divisor_high;
  for (uint64_t rest = top - quotient * divisor_high; rest >> 32 == 0; rest += divisor_high, quotient--)
    if (quotient >> 32 == 0 && quotient * divisor_low <= (rest << 32 | (uint32_t)shifted))
      break;
  return (uint32_t)quotient;
}

// One step of long division: brings the next word down beside a remainder below the divisor.
INLINE uint32_t divide_step_var(uint64_t *remainder, uint32_t next, uint64_t divisor) {
  uint64_t low = *remainder << 32 | next;
  uint32_t quotient = divisor >> 32 ? quotient_word_var(*remainder, next, divisor) : (uint32_t)(low / divisor);
  *remainder = low - quotient * divisor;
  return quotient;
}
