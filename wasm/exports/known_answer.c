#include "exports/calls.h"
#include "group/guard.h"

// Products with a known answer, so that an engine that is always wrong gives no verdict on a key or a signature either.
bool base_is_on_curve(void) {
  return passes_guard(&base_point);
}
