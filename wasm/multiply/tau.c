// Variable-base multiplication on a tuned field's Koblitz curve, with tau in place of doubling. The field's other
// curves share the module, and go on to the general methods.
#include "group/binary.h"
#include "multiply/fixed_window.h"
#include "multiply/interleaved.h"
#include "multiply/streams.h"
#include "multiply/tau_digits.h"

enum { ENTRIES = 1 << (TAU_WIDTH - 1) };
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
  choice negative = choice_from_bit((uint32_t)digit >> 31);
  return (odd_digit){((uint32_t)digit ^ negative) >> 1, negative};
}

// r = (top[0] + top[1] tau) p, which is not the identity. The tables hold no even multiple, so an even top[1] is
// rounded up and p is taken off again.
static void start_sum(point *r, const table_entry table[ENTRIES], const int32_t top[2]) {
  table_entry addend;
  point lowered;
  scan_table(&addend, table, ENTRIES, as_odd_digit(top[1] | 1));
  point_from_entry(r, &addend);
  entry_negate_if(&addend, ~0U, &table[0]);
  point_add_mixed_complete(&lowered, r, &addend);
  point_select(r, choice_from_bit(top[1] & 1), r, &lowered);
  apply_tau(r);
  scan_table(&addend, table, ENTRIES, as_odd_digit(top[0]));
  point_add_mixed_complete(r, r, &addend);
}

// Constant time. The scalar so far, plus or minus the next digit, is odd. Before the last two windows its size is also
// below sqrt(n), so it is not zero on the subgroup. Only those two windows can therefore add a point to itself or to
// its negative, and they use complete additions.
void multiply_tau(point *r, const affine *p, const number *k) {
  if (!lattice_fits_curve()) {
    multiply_fixed_window(r, p, k);
    return;
  }
  table_entry table[ENTRIES], addend;
  tau_windows windows;
  split_tables(table, ENTRIES, p, fe_inv);
  recode_tau_windows(&windows, k);
  start_sum(r, table, windows.top);
  for (int i = TAU_WINDOWS - 1; i >= 0; i--) {
    for (int step = 0; step < TAU_WIDTH; step++)
      apply_tau(r);
    scan_table(&addend, table, ENTRIES, as_odd_digit(windows.digits[i]));
    if (i < 2)
      point_add_mixed_complete(r, r, &addend);
    else
      point_add_mixed(r, r, &addend);
  }
}

// r = u G + v p, or v p alone if u is null.
static OUTLINED void interleave_tau_var(point *r, const number *u, const affine *p, const number *v) {
  table_entry table[POINT_MULTIPLES];
  int8_t u_digits[TAU_NAF_DIGITS], v_digits[TAU_NAF_DIGITS];
  split_tables(table, POINT_MULTIPLES, p, fe_inv_var);
  unsigned u_length = u ? recode_tau_naf_var(u_digits, u, BASE_WIDTH) : 0;
  unsigned v_length = recode_tau_naf_var(v_digits, v, POINT_WIDTH);

  point_set_identity(r);
  for (unsigned i = u_length > v_length ? u_length : v_length; i-- > 0;) {
    apply_tau(r);
    if (u && u_digits[i])
      add_digit_var(r, base_multiples, as_odd_digit(u_digits[i]));
    if (v_digits[i])
      add_digit_var(r, table, as_odd_digit(v_digits[i]));
  }
}

void multiply_tau_point_var(point *r, const affine *p, const number *k) {
  if (lattice_fits_curve())
    interleave_tau_var(r, NULL, p, k);
  else
    multiply_naf_point_var(r, p, k);
}

void multiply_tau_double_var(point *r, const number *u, const affine *p, const number *v) {
  if (lattice_fits_curve())
    interleave_tau_var(r, u, p, v);
  else
    multiply_naf_double_var(r, u, p, v);
}
