// Where things are in a module's memory, for ts/runtime/instance.ts.
#include "exports/calls.h"

io_area io;

#ifdef FIELD_CONSTANTS
#define CONTEXT NULL
#else
#define CONTEXT (&field)
#endif

// A block's lanes take turns, this many bytes at a time.
#ifndef LANE_BYTES
#define LANE_BYTES (FIELD_LANES == 1 ? sizeof(fe) : sizeof(uint32_t))
#endif

const module_layout *layout(void) {
  static const module_layout description = {
      .io = (uintptr_t)&io,
      .context = (uintptr_t)CONTEXT,
      .context_bytes = sizeof field,
      .stack_bytes = STACK_BYTES,
      .number_bytes = sizeof(number),
      .element_bytes = sizeof(fe),
      .lanes = FIELD_LANES,
      .lane_bytes = LANE_BYTES,
  };
  return &description;
}

// When the engine's own stack overflows inside a call, the frames that it unwinds never give their memory back.
void reset_stack(void) {
  __asm__ volatile(".globaltype __stack_pointer, i32\n"
                   "i32.const __stack_high\n"
                   "global.set __stack_pointer");
}
