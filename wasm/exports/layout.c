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
