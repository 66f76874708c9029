// Public scalars on several lanes. The lanes must add at the same moments, so they use odd digits and not a NAF.
#include "multiply/interleaved.h"

enum { BASE_WIDTH = __builtin_ctz(BASE_MULTIPLES) + 1, POINT_WIDTH = 5, POINT_MULTIPLES = 1 << (POINT_WIDTH - 1) };

// Adds each lane's digit at `position`, from each part's table. Returns whether r now holds a point.
static OUTLINED bool add_digits_var(point *r, bool started, const signed_number *const k[FIELD_LANES],
                                    const table_entry *tables, unsigned position, unsigned width) {
  for (unsigned part = 0; part < PARTS; part++) {
    table_entry addend;
    const table_entry *so_far = tables;
    choice negative = 0;
    for (unsigned lane = 0; lane < FIELD_LANES; lane++) {
      odd_digit digit = odd_digit_at(&k[lane][part], part_bits(), position, width);
      const table_entry *entry = &tables[(part << (width - 1)) + digit.index];
      negative |= digit.negative & 1U << lane;
      if (lane > 0)
        entry_select(&addend, 1U << lane, entry, so_far);
      so_far = lane > 0 ? &addend : entry;
    }
    entry_negate_if(&addend, negative, &addend);
    if (started)
      point_add_mixed(r, r, &addend);
    else
      point_from_entry(r, &addend);
    started = true;
  }
  return started;
}

void multiply_double_lanes_var(point *r, const signed_number *const u[FIELD_LANES], const affine *p,
                               const signed_number *const v[FIELD_LANES]) {
  static table_entry tables[PARTS * POINT_MULTIPLES];
  split_tables(tables, POINT_MULTIPLES, p, fe_inv);
  bool started = false;
  for (unsigned position = part_bits(); position-- > 0;) {
    if (started)
      point_double(r, r);
    if (position % POINT_WIDTH == 0)
      started = add_digits_var(r, started, v, tables, position, POINT_WIDTH);
    if (position % BASE_WIDTH == 0)
      started = add_digits_var(r, started, u, base_multiples, position, BASE_WIDTH);
  }
}
