// The compiler emits calls to these two routines by itself. They are plain loops because an engine has to leave its
// generated code to run memory.copy or memory.fill, which costs more on anything as small as a point.
#include "base/base.h"

typedef uint64_t __attribute__((may_alias, aligned(1))) unaligned_chunk;

void *memcpy(void *restrict to, const void *restrict from, size_t bytes) {
  uint8_t *target = to;
  const uint8_t *source = from;
  size_t done = 0;
  for (; done + 8 <= bytes; done += 8)
    *(unaligned_chunk *)(target + done) = *(const unaligned_chunk *)(source + done);
  for (; done < bytes; done++)
    target[done] = source[done];
  return to;
}

void *memset(void *to, int value, size_t bytes) {
  uint8_t *target = to;
  size_t done = 0;
  for (; done + 8 <= bytes; done += 8)
    *(unaligned_chunk *)(target + done) = (uint8_t)value * 0x0101010101010101ULL;
  for (; done < bytes; done++)
    target[done] = (uint8_t)value;
  return to;
}
