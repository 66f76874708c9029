// FourQ's two endomorphisms, and the split of a scalar that goes with them.
#pragma once

#include "group/group.h"

enum { DIMENSIONS = 4 };

// p, phi p, psi p and psi phi p, for a p in the subgroup. 63M + 23S.
void images_of(point images[DIMENSIONS], const affine *p);

// k p is the sum of parts[j] images[j], for any k. parts[0] is odd.
void split_in_four(uint64_t parts[DIMENSIONS], const number *k);
