#pragma once

#include "multiply/multiply.h"

// Makes p, of order n, the point that bgmw.c's multiply_base multiplies.
void bgmw_table_build(const affine *p);
