#include "exports/calls.h"
#include "group/guard.h"

// Returns whether the base point satisfies the curve's equation, and touches no slot. The answer is known to be yes, so
// this catches an engine that always multiplies wrongly before it can give a verdict on a key or a signature.
bool base_is_on_curve(void) {
  return passes_guard(&base_point);
}
