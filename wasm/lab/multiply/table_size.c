#include "lab/multiply/table_size.h"

static unsigned largest;

void note_table(unsigned elements) {
  largest = elements > largest ? elements : largest;
}

// The field elements in the largest table since the last call.
EXPORT unsigned take_table_elements(void) {
  unsigned elements = largest;
  largest = 0;
  return elements;
}
