// Operation counters. The linker sends each call of NAME to __wrap_NAME (`wrapped` in wasm/modules/lab/counted.ts), so
// the kernels, group laws and methods are counted as they are, with no trace of this in their sources.
#include "curve/special_cases.h"

// Read and cleared by ts/lab/counted.ts, in this order.
typedef struct {
  uint32_t products, squares, inversions, additions, doublings;
  // Nobody reads this one. A Montgomery kernel converts, and so tests for zero, by a product that must not be counted.
  uint32_t conversions;
} operation_counts;

static operation_counts counts;
// Whether a counted operation is under way, in the field and in the group. What it calls at its own level is part of
// it, such as the products inside an inversion.
static bool in_field, in_group;

EXPORT operation_counts *counters(void) {
  return &counts;
}

#define COUNT(name, counter, busy, parameters, arguments)                                                              \
  void __real_##name parameters;                                                                                       \
  void __wrap_##name parameters {                                                                                      \
    bool nested = busy;                                                                                                \
    counts.counter += !nested;                                                                                         \
    busy = true;                                                                                                       \
    __real_##name arguments;                                                                                           \
    busy = nested;                                                                                                     \
  }

// clang-format off
COUNT(fe_load, conversions, in_field, (fe *r, const number *in), (r, in))
COUNT(fe_store, conversions, in_field, (number *out, const fe *a), (out, a))
COUNT(fe_mul, products, in_field, (fe *r, const fe *a, const fe *b), (r, a, b))
COUNT(fe_sqr, squares, in_field, (fe *r, const fe *a), (r, a))
COUNT(fe_inv, inversions, in_field, (fe *r, const fe *a), (r, a))
COUNT(point_add, additions, in_group, (point *r, const point *p, const point *q), (r, p, q))
COUNT(point_add_affine, additions, in_group, (point *r, const point *p, const affine *q), (r, p, q))
COUNT(point_add_affine_pair, additions, in_group, (point *r, const point *p, const affine *q), (r, p, q))
COUNT(point_double, doublings, in_group, (point *r, const point *p), (r, p))
// clang-format on
