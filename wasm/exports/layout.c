// Tells ts/runtime/instance.ts where things are in a module's memory.
//
// JavaScript passes bytes through `io`, which calls.h divides into named buffers called "slots": `secret`, `key`,
// `message`, `result` and so on. The comment on each export names the slots that it reads and writes. The calls on
// field elements and curve_setup ignore the slots, and take addresses anywhere in `io`.
#include "exports/calls.h"

io_area io;

#ifdef FIELD_CONSTANTS
#define CONTEXT NULL
#else
#define CONTEXT (&field)
#endif

// The lanes of an `fe` are interleaved in memory, this many bytes at a time.
#ifndef LANE_BYTES
#define LANE_BYTES (FIELD_LANES == 1 ? sizeof(fe) : sizeof(uint32_t))
#endif

// Returns the addresses and sizes that JavaScript needs. It touches no slot.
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

// Resets the C stack pointer. If the engine's own stack overflows during a call, the engine unwinds the C functions
// without running their epilogues, which would otherwise lose their part of the C stack for good.
void reset_stack(void) {
  __asm__ volatile(".globaltype __stack_pointer, i32\n"
                   "i32.const __stack_high\n"
                   "global.set __stack_pointer");
}
