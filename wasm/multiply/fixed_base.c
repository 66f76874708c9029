#include "multiply/fixed_base.h"
#include "multiply/odd_digits.h"
#include "multiply/tiny.h"

static table_entry base_entries[FIXED_TABLE_ENTRIES(BASE_TABLE_WIDTH)];
const fixed_table base_table = {base_entries, BASE_TABLE_WIDTH};

size_t fixed_table_build_var(const fixed_table *table, const affine *p) {
  entry_from_affine(table->entries, p);
  if (group_is_tiny())
    return sizeof(table_entry);
  unsigned count = 1U << (table->width - 1);
  table_entry *run = table->entries;
  point power;
  point_from_affine(&power, p);
  for (unsigned position = 0; position < order.bits; position += table->width, run += count) {
    point_odd_multiples(run, count, &power, fe_inv_var);
    point_from_entry(&power, &run[count - 1]);
    point_add_mixed(&power, &power, &run[0]);
  }
  return (size_t)(run - table->entries) * sizeof(table_entry);
}

// The windows are added from the low end. After window i the sum is an odd multiple of p, below 2^((i + 1) width) in
// size. That is below n until the last window, so only the last can add a point to itself or to its negative.
OUTLINED void multiply_fixed(point *r, const fixed_table *table, const number *k) {
  if (group_is_tiny()) {
    multiply_tiny(r, table->entries, k);
    return;
  }
  unsigned width = table->width;
  unsigned count = 1U << (width - 1);
  const table_entry *run = table->entries;
  signed_number odd;
  table_entry addend;
  make_odd(&odd, k);
  for (unsigned position = 0; position < order.bits; position += width, run += count) {
    scan_table(&addend, run, count, odd_digit_at(&odd, order.bits, position, width));
    if (position == 0)
      point_from_entry(r, &addend);
    else if (position + width < order.bits)
      point_add_mixed(r, r, &addend);
    else
      point_add_mixed_complete(r, r, &addend);
  }
}

void multiply_fixed_base(point *r, const number *k) {
  multiply_fixed(r, &base_table, k);
}

OUTLINED void accumulate_fixed_var(point *r, const fixed_table *table, const number *k) {
  if (group_is_tiny()) {
    point product;
    multiply_tiny(&product, table->entries, k);
    point_add_var(r, r, &product);
    return;
  }
  signed_number odd;
  make_odd(&odd, k);
  // The table is too large to stay in the cache. Touching every entry first lets the misses overlap.
  odd_digit digits[FIELD_BITS / 4 + 1];
  unsigned windows = 0;
  for (unsigned position = 0; position < order.bits; windows++, position += table->width) {
    digits[windows] = odd_digit_at(&odd, order.bits, position, table->width);
    digits[windows].index += windows << (table->width - 1);
    const volatile uint8_t *entry = (const uint8_t *)&table->entries[digits[windows].index];
    (void)entry[0];
    (void)entry[sizeof(table_entry) - 1];
  }
  for (unsigned window = 0; window < windows; window++)
    add_digit_var(r, table->entries, digits[window]);
}
