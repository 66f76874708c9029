// One use of each formula in Miyaji, Ono and Cohen's Table 1, to be counted.
#include "group/weierstrass.h"
#include "lab/group/special_cases.h"

// As numbered by FORMULAS in bench/experiments/miyaji/counts.ts.
typedef enum { ADD, ADD_AFFINE, ADD_AFFINE_PAIR, DOUBLE } formula;

// Forces the doubling for a general a, until the next curve_setup. The paper's counts assume a general a, though both
// of its curves have a = 0.
EXPORT void force_general_doubling(void) {
  weierstrass.shape = A_IS_GENERAL;
}

// No formula branches on a point, so any operands will do.
EXPORT void run_formula(formula which) {
  point p, r;
  point_from_affine(&p, &base_point);
  if (which == ADD)
    point_add(&r, &p, &p);
  else if (which == ADD_AFFINE)
    point_add_mixed(&r, &p, &base_point);
  else if (which == ADD_AFFINE_PAIR)
    point_add_affine_pair(&r, &p, &base_point);
  else
    point_double(&r, &p);
}
