// Pornin's variable-base method, in constant time: two parts of 127 bits, in signed digits from -8 to 8. The formulas
// are complete, so a digit may be 0 or even, and half of the table comes from doublings, which are cheap.
#include "multiply/glv.h"

enum { WIDTH = 4, ENTRIES = 1 << (WIDTH - 1), WINDOWS = 128 / WIDTH };

// This replaces the glv_map of multiply/glv.c, so that the library's simultaneous method can split its scalars on this
// curve too.
void glv_map(table_entry *images, const table_entry *points, unsigned count) {
  for (unsigned i = 0; i < count; i++)
    entry_endomorphism(&images[i], &points[i]);
}

// table[i] = (i + 1) p.
static void tabulate(table_entry table[ENTRIES], const affine *p) {
  point multiples[ENTRIES];
  point_from_affine(&multiples[0], p);
  for (unsigned i = 1; i < ENTRIES; i++) {
    if (i % 2)
      point_double(&multiples[i], &multiples[i / 2]);
    else
      point_add(&multiples[i], &multiples[i - 1], &multiples[0]);
  }
  entries_from_points(table, multiples, ENTRIES, fe_inv);
}

// Booth's digit: the window as a signed number, plus the bit below it.
static void scan_digit(table_entry *r, const table_entry table[ENTRIES], const signed_number *k, unsigned position) {
  uint32_t window = number_bits(&k->magnitude, position, WIDTH);
  uint32_t below = position > 0 ? number_bits(&k->magnitude, position - 1, 1) : 0;
  choice negative = choice_from_bit(window >> (WIDTH - 1));
  uint32_t size = select_word(negative, 2 * ENTRIES - window - below, window + below);
  scan_table(r, table, ENTRIES, (odd_digit){size - 1, negative ^ k->negative});
  entry_make_identity_if(r, choice_if_zero(size));
}

void multiply_gls254(point *r, const affine *p, const number *k) {
  table_entry table[ENTRIES], first, second;
  signed_number parts[2];
  point sum;
  tabulate(table, p);
  glv_split_nearest(parts, k);
  for (unsigned window = WINDOWS; window-- > 0;) {
    scan_digit(&first, table, &parts[0], window * WIDTH);
    scan_digit(&second, table, &parts[1], window * WIDTH);
    entry_endomorphism(&second, &second);
    point_add_entries(window == WINDOWS - 1 ? r : &sum, &first, &second);
    if (window < WINDOWS - 1) {
      point_double_times(r, WIDTH);
      point_add(r, r, &sum);
    }
  }
}
