// The timed loops over multiply.h.
#include "lab/curve_loops.h"

FIXED_BASE_LOOP(loop_multiply_base, multiply_base)
VARIABLE_BASE_LOOP(loop_multiply_point, multiply_point)
SIMULTANEOUS_LOOP(loop_multiply_double, multiply_double_var)
