// Variable-base multiplication on a tuned field's Koblitz curve, with tau in place of doubling. The field's other
// curves share the module, so the linker sends each call here, and theirs go on to the general method as __real_NAME.
#include "curve/binary.h"
#include "multiply/interleaved.h"
#include "multiply/tau_digits.h"

void __real_multiply_point(point *r, const affine *p, const number *k);
void __real_multiply_point_var(point *r, const affine *p, const number *k);
void __real_multiply_double_var(point *r, const number *u, const affine *p, const number *v);

enum {
  ENTRIES = 1 << (TAU_WIDTH - 1),
  BASE_WIDTH = 8,
  POINT_WIDTH = FIELD_BITS > 400 ? 6 : 5,
  POINT_MULTIPLES = 1 << (POINT_WIDTH - 2),
};
_Static_assert(BASE_MULTIPLES == 1 << (BASE_WIDTH - 2), "the base point's table has an entry for each digit");

static bool lattice_fits_curve(void) {
  return binary_curve.is_koblitz && binary_curve.shape == (KOBLITZ_MU == 1 ? A_ONE : A_ZERO);
}

static OUTLINED void apply_tau(point *p) {
  fe_sqr(&p->x, &p->x);
  fe_sqr(&p->y, &p->y);
  fe_sqr(&p->z, &p->z);
}

static odd_digit as_odd_digit(int32_t digit) {
  mask negative = mask_from_bit((uint32_t)digit >> 31);
  return (odd_digit){((uint32_t)digit ^ negative) >> 1, negative};
}

// r = (top[0] + top[1] tau) p, which is not the identity. The tables hold no even multiple, so an even top[1] is
// rounded up and p is taken off again.
static void start_sum(point *r, const affine table[ENTRIES], const int32_t top[2]) {
  affine addend;
  point lowered;
  scan_table(&addend, table, ENTRIES, as_odd_digit(top[1] | 1));
  point_from_affine(r, &addend);
  affine_negate_if(&addend, ~0U, &table[0]);
  point_add_affine_complete(&lowered, r, &addend);
  point_select(r, mask_from_bit(top[1] & 1), r, &lowered);
  apply_tau(r);
  scan_table(&addend, table, ENTRIES, as_odd_digit(top[0]));
  point_add_affine_complete(r, r, &addend);
}

// Constant time. The sum so far plus or minus the next digit is odd, and before the last two windows its size is below
// sqrt(n), so it is not zero on the subgroup. Only those two can add a point to itself or to its negative.
void __wrap_multiply_point(point *r, const affine *p, const number *k) {
  if (!lattice_fits_curve()) {
    __real_multiply_point(r, p, k);
    return;
  }
  affine table[ENTRIES], addend;
  tau_windows windows;
  split_tables(table, ENTRIES, p);
  recode_tau_windows(&windows, k);
  start_sum(r, table, windows.top);
  for (int i = TAU_WINDOWS - 1; i >= 0; i--) {
    for (int step = 0; step < TAU_WIDTH; step++)
      apply_tau(r);
    scan_table(&addend, table, ENTRIES, as_odd_digit(windows.digits[i]));
    if (i < 2)
      point_add_affine_complete(r, r, &addend);
    else
      point_add_affine(r, r, &addend);
  }
}

// u may be null.
static OUTLINED void interleave_tau_var(point *r, const number *u, const affine *p, const number *v) {
  affine table[POINT_MULTIPLES];
  int8_t u_digits[TAU_NAF_DIGITS], v_digits[TAU_NAF_DIGITS];
  split_tables(table, POINT_MULTIPLES, p);
  unsigned u_length = u ? recode_tau_naf_var(u_digits, u, BASE_WIDTH) : 0;
  unsigned v_length = recode_tau_naf_var(v_digits, v, POINT_WIDTH);

  *r = (point){0};
  for (unsigned i = u_length > v_length ? u_length : v_length; i-- > 0;) {
    apply_tau(r);
    if (u && u_digits[i])
      add_digit_var(r, base_multiples, as_odd_digit(u_digits[i]));
    if (v_digits[i])
      add_digit_var(r, table, as_odd_digit(v_digits[i]));
  }
}

void __wrap_multiply_point_var(point *r, const affine *p, const number *k) {
  if (lattice_fits_curve())
    interleave_tau_var(r, NULL, p, k);
  else
    __real_multiply_point_var(r, p, k);
}

void __wrap_multiply_double_var(point *r, const number *u, const affine *p, const number *v) {
  if (lattice_fits_curve())
    interleave_tau_var(r, u, p, v);
  else
    __real_multiply_double_var(r, u, p, v);
}
