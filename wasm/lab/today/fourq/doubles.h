// The fused kernel's element: each part in three signed limbs of 43 bits, so that 2^129 = 4. It has the type and the
// bounds of the library's six limbs, with limb j of the real and of the imaginary part in vector j.
#pragma once

#include "field/prime/float/limbs.h"

// Products are not paired, because an element's two parts already fill the vectors.
#undef PAIRED_PRODUCTS
