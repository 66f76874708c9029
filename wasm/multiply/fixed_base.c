#include "multiply/fixed_base.h"
#include "multiply/odd_digits.h"
#include "multiply/tiny.h"

fixed_table base_table;

void fixed_table_build(fixed_table *table, const affine *p) {
  table->entry[0][0] = *p;
  if (group_is_tiny())
    return;
  point power;
  point_from_affine(&power, p);
  for (unsigned window = 0; window * FIXED_WIDTH < order.bits; window++) {
    affine *entries = table->entry[window];
    point_odd_multiples(entries, FIXED_ENTRIES, &power);
    point_from_affine(&power, &entries[FIXED_ENTRIES - 1]);
    point_add_affine(&power, &power, &entries[0]);
  }
}

// From the low end: after window i the sum is odd and below 2^((i + 1) FIXED_WIDTH) in size. That is below n until the
// last window, so only the last can add a point to itself or to its negative.
OUTLINED void multiply_fixed(point *r, const fixed_table *table, const number *k) {
  if (group_is_tiny()) {
    multiply_tiny(r, &table->entry[0][0], k);
    return;
  }
  odd_scalar odd;
  affine addend;
  make_odd(&odd, k);
  for (unsigned window = 0, position = 0; position < order.bits; window++, position += FIXED_WIDTH) {
    scan_table(&addend, table->entry[window], FIXED_ENTRIES, odd_digit_at(&odd, order.bits, position, FIXED_WIDTH));
    if (window == 0)
      point_from_affine(r, &addend);
    else if (position + FIXED_WIDTH < order.bits)
      point_add_affine(r, r, &addend);
    else
      point_add_affine_complete(r, r, &addend);
  }
}

void multiply_base(point *r, const number *k) {
  multiply_fixed(r, &base_table, k);
}

OUTLINED void accumulate_fixed_var(point *r, const fixed_table *table, const number *k) {
  if (group_is_tiny()) {
    for (uint32_t i = 0; i < k->word[0]; i++)
      point_add_affine_var(r, r, &table->entry[0][0]);
    return;
  }
  odd_scalar odd;
  make_odd(&odd, k);
  // The table is too large to stay in the cache. Touching every entry first lets the misses overlap.
  odd_digit digits[FIXED_WINDOWS];
  unsigned windows = 0;
  for (unsigned position = 0; position < order.bits; windows++, position += FIXED_WIDTH) {
    digits[windows] = odd_digit_at(&odd, order.bits, position, FIXED_WIDTH);
    const volatile uint8_t *entry = (const uint8_t *)&table->entry[windows][digits[windows].index];
    (void)entry[0];
    (void)entry[sizeof(affine) - 1];
  }
  for (unsigned window = 0; window < windows; window++)
    add_digit_var(r, table->entry[window], digits[window]);
}
