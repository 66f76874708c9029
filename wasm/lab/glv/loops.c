// The timed loops of the `glv` experiment over its methods.
#include "lab/curve_loops.h"
#include "lab/multiply/paper_methods.h"

VARIABLE_BASE_LOOP(loop_binary, multiply_binary_var)
VARIABLE_BASE_LOOP(loop_naf, multiply_naf_var)
VARIABLE_BASE_LOOP(loop_glv, multiply_glv_var)
VARIABLE_BASE_LOOP(loop_glv_jsf, multiply_glv_jsf_var)
