// Variable base, in constant time: odd digits from the top, with a scanned table.
#include "multiply/split.h"
#include "multiply/tiny.h"

enum { WIDTH = PARTS == 2 || FIELD_BITS > 200 ? 5 : 4, ENTRIES = 1 << (WIDTH - 1) };

// Before the last window, the sum so far plus or minus the next digit is non-zero and 2^WIDTH times shorter than the
// whole: below n with one part, and shorter than any vector of the lattice with two. So only the last window can add a
// point to itself or to its negative.
void multiply_point(point *r, const affine *p, const number *k) {
  if (group_is_tiny()) {
    multiply_tiny(r, p, k);
    return;
  }
  affine tables[PARTS * ENTRIES], addend;
  odd_scalar parts[PARTS];
  split_tables(tables, ENTRIES, p);
  split_scalar(parts, k);

  unsigned top = (part_bits() - 1) / WIDTH * WIDTH;
  for (unsigned position = top;; position -= WIDTH) {
    for (unsigned part = 0; part < PARTS; part++) {
      scan_table(&addend, &tables[part * ENTRIES], ENTRIES, odd_digit_at(&parts[part], part_bits(), position, WIDTH));
      if (position == top && part == 0)
        point_from_affine(r, &addend);
      else if (position == 0)
        point_add_affine_complete(r, r, &addend);
      else
        point_add_affine(r, r, &addend);
    }
    if (position == 0)
      return;
    for (int i = 0; i < WIDTH; i++)
      point_double(r, r);
  }
}
