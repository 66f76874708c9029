// Where things are in a module's memory, for ts/runtime/instance.ts.
#include "exports/io.h"
#include "field/field.h"

io_area io;

typedef struct {
  const io_area *io;
  const field_context *context;
  size_t io_bytes, context_bytes, stack_bytes, number_bytes, element_bytes, lanes;
} module_layout;

EXPORT const module_layout *layout(void) {
#ifdef FIELD_CONSTANTS
#define CONTEXT NULL
#else
#define CONTEXT (&field)
#endif
  static const module_layout description = {
      &io, CONTEXT, sizeof io, sizeof field, STACK_BYTES, sizeof(number), sizeof(fe), FIELD_LANES,
  };
  return &description;
}

// When the engine's own stack overflows inside a call, the frames that it unwinds never give their memory back.
EXPORT void reset_stack(void) {
  __asm__ volatile(".globaltype __stack_pointer, i32\n"
                   "i32.const __stack_high\n"
                   "global.set __stack_pointer");
}
