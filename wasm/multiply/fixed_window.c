#include "multiply/fixed_window.h"
#include "multiply/tiny.h"

// A complete addition is needed only where the sum may equal the addend or its negative. For the parts of one scalar,
// that is only in the last window. Before it, the scalar so far plus or minus the next digit is non-zero and
// 2^WINDOW_WIDTH times smaller than the whole. With one part it is then below n, and with two it is shorter than any
// non-zero vector of the GLV lattice, so it is not 0 modulo n. With several points, every window needs complete
// additions.
OUTLINED void walk_windows(point *r, const window_entry *tables, const signed_number *parts, unsigned count) {
  point_set_identity(r);
  unsigned top = (part_bits() - 1) / WINDOW_WIDTH * WINDOW_WIDTH;
  for (unsigned position = top;; position -= WINDOW_WIDTH) {
    for (unsigned part = 0; part < count; part++) {
      odd_digit digit = odd_digit_at(&parts[part], part_bits(), position, WINDOW_WIDTH);
      bool is_first = position == top && part == 0, may_meet = position == 0 || count > PARTS;
      add_window(r, &tables[part * WINDOW_ENTRIES], WINDOW_ENTRIES, digit, is_first, may_meet);
    }
    if (position == 0)
      return;
    point_double_times(r, WINDOW_WIDTH);
  }
}

void multiply_fixed_window(point *r, const affine *p, const number *k) {
  if (group_is_tiny()) {
    table_entry entry;
    entry_from_affine(&entry, p);
    multiply_tiny(r, &entry, k);
    return;
  }
  window_entry tables[PARTS * WINDOW_ENTRIES];
  signed_number parts[PARTS];
  split_tables(tables, WINDOW_ENTRIES, p, fe_inv);
  split_scalar(parts, k);
  walk_windows(r, tables, parts, PARTS);
}
