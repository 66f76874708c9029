// Operation counters. tools/modules/lab/counted.ts compiles the definition of each NAME as uncounted_NAME, and this
// file defines NAME as a wrapper that counts. So the kernels, group laws and methods are counted without any change to
// their sources. What a kernel or a formula calls at its own level, such as the products inside an inversion, is not
// counted.
#include "lab/group/special_cases.h"

// Read and cleared by ts/lab/counted.ts, in this order.
typedef struct {
  uint32_t products, squares, inversions, additions, doublings;
} operation_counts;

static operation_counts counts;

EXPORT operation_counts *counters(void) {
  return &counts;
}

#define COUNT(name, counter, parameters, arguments)                                                                    \
  void uncounted_##name parameters;                                                                                    \
  void name parameters {                                                                                               \
    counts.counter++;                                                                                                  \
    uncounted_##name arguments;                                                                                        \
  }

// clang-format off
COUNT(fe_mul, products, (fe *r, const fe *a, const fe *b), (r, a, b))
COUNT(fe_sqr, squares, (fe *r, const fe *a), (r, a))
COUNT(fe_inv, inversions, (fe *r, const fe *a), (r, a))
COUNT(point_add, additions, (point *r, const point *p, const point *q), (r, p, q))
COUNT(point_add_mixed, additions, (point *r, const point *p, const affine *q), (r, p, q))
COUNT(point_add_affine_pair, additions, (point *r, const point *p, const affine *q), (r, p, q))
COUNT(point_double, doublings, (point *r, const point *p), (r, p))
// clang-format on
