#pragma once

#include "multiply/fixed_base.h"
#include "multiply/interleaved.h"

// The table of whichever precomputed point was used last.
extern const fixed_table point_table;
