// Public scalars on several lanes. The lanes must add at the same moments, so they use odd digits and not a NAF.
#include "multiply/interleaved.h"

enum { BASE_WIDTH = __builtin_ctz(BASE_MULTIPLES) + 1, POINT_WIDTH = 5, POINT_MULTIPLES = 1 << (POINT_WIDTH - 1) };

// Adds each lane's digit at `position`, from each part's table. Returns whether r now holds a point.
static OUTLINED bool add_digits_var(point *r, bool started, const odd_scalar *const k[FIELD_LANES],
                                    const affine *tables, unsigned position, unsigned width) {
  for (unsigned part = 0; part < PARTS; part++) {
    affine addend;
    const affine *so_far = tables;
    mask negative = 0;
    for (unsigned lane = 0; lane < FIELD_LANES; lane++) {
      odd_digit digit = odd_digit_at(&k[lane][part], part_bits(), position, width);
      const affine *entry = &tables[(part << (width - 1)) + digit.index];
      negative |= digit.negative & 1U << lane;
      if (lane > 0) {
        fe_select(&addend.x, 1U << lane, &entry->x, &so_far->x);
        fe_select(&addend.y, 1U << lane, &entry->y, &so_far->y);
      }
      so_far = lane > 0 ? &addend : entry;
    }
    affine_negate_if(&addend, negative, &addend);
    if (started)
      point_add_affine(r, r, &addend);
    else
      point_from_affine(r, &addend);
    started = true;
  }
  return started;
}

void multiply_double_lanes_var(point *r, const odd_scalar *const u[FIELD_LANES], const affine *p,
                               const odd_scalar *const v[FIELD_LANES]) {
  static affine tables[PARTS * POINT_MULTIPLES];
  split_tables(tables, POINT_MULTIPLES, p);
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
