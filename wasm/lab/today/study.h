// What FourQ and GLS254 each add to group.h, for study.c.
#pragma once

#include "multiply/multiply.h"

// STATUS_OK, STATUS_NOT_ON_CURVE or STATUS_NOT_IN_SUBGROUP.
status affine_check_var(const affine *p);
