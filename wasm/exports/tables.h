#pragma once

#include "multiply/interleaved.h"

#if FIELD_LANES == 1
#include "multiply/fixed_base.h"

// The table of whichever precomputed point was used last.
extern const fixed_table point_table;
#endif
