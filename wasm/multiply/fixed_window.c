#include "multiply/fixed_window.h"
#include "multiply/split.h"
#include "multiply/tiny.h"

enum { WIDTH = PARTS == 2 || FIELD_BITS > 200 ? 5 : 4, ENTRIES = 1 << (WIDTH - 1) };

// Before the last window, the sum so far plus or minus the next digit is non-zero and 2^WIDTH times shorter than the
// whole: below n with one part, and shorter than any vector of the lattice with two. So only the last window can add a
// point to itself or to its negative.
void multiply_fixed_window(point *r, const affine *p, const number *k) {
  table_entry tables[PARTS * ENTRIES], addend;
  if (group_is_tiny()) {
    entry_from_affine(&addend, p);
    multiply_tiny(r, &addend, k);
    return;
  }
  signed_number parts[PARTS];
  split_tables(tables, ENTRIES, p, fe_inv);
  split_scalar(parts, k);

  unsigned top = (part_bits() - 1) / WIDTH * WIDTH;
  for (unsigned position = top;; position -= WIDTH) {
    for (unsigned part = 0; part < PARTS; part++) {
      scan_table(&addend, &tables[part * ENTRIES], ENTRIES, odd_digit_at(&parts[part], part_bits(), position, WIDTH));
      if (position == top && part == 0)
        point_from_entry(r, &addend);
      else if (position == 0)
        point_add_mixed_complete(r, r, &addend);
      else
        point_add_mixed(r, r, &addend);
    }
    if (position == 0)
      return;
    point_double_times(r, WIDTH);
  }
}
