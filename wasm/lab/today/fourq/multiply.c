// Costello and Longa's method: four parts of 64 bits, whose columns each pick one of eight points, and a sign.
#include "lab/today/fourq/endomorphisms.h"

#include "multiply/naf.h"
#include "multiply/odd_digits.h"

enum { COLUMNS = 65, ENTRIES = 8 };

// Entry e is p, plus images[j + 1] for each bit j of e. 71M beside the images. An inversion would cost more than the
// product that a projective entry adds to each column.
static OUTLINED void tabulate(projective_entry table[ENTRIES], const affine *p) {
  point images[DIMENSIONS], sums[ENTRIES];
  images_of(images, p);
  sums[0] = images[0];
  for (int j = 0; j < DIMENSIONS - 1; j++)
    for (int e = 0; e < 1 << j; e++)
      point_add(&sums[(1 << j) + e], &sums[e], &images[j + 1]);
  for (int e = 0; e < ENTRIES; e++)
    projective_from_point(&table[e], &sums[e]);
}

// The first part is odd, so it can be written with a digit of 1 or -1 in every column. Each digit of the other parts is
// 0 or has the same sign.
static OUTLINED void recode(odd_digit digits[COLUMNS], const number *k) {
  uint64_t parts[DIMENSIONS];
  split_in_four(parts, k);
  for (int column = 0; column < COLUMNS; column++) {
    parts[0] >>= 1;
    uint32_t negative = column < COLUMNS - 1 ? ~parts[0] & 1 : 0, index = 0;
    UNROLLED
    for (int j = 1; j < DIMENSIONS; j++) {
      uint32_t bit = parts[j] & 1;
      index |= bit << (j - 1);
      parts[j] = (parts[j] >> 1) + (bit & negative);
    }
    digits[column] = (odd_digit){index, choice_from_bit(negative)};
  }
}

// r = r + q, by the addition of group/edwards.c for a projective q. It costs 7M without the sum's t, which a doubling
// does not read.
static OUTLINED void add_projective(point *r, const projective_entry *q, bool with_t) {
  fe minus, plus, across, level;
  fe_sub(&minus, &r->x, &r->y);
  fe_add(&plus, &r->x, &r->y);
  fe_mul(&r->x, &minus, &q->top.half_difference);
  fe_mul(&r->y, &plus, &q->top.half_sum);
  fe_mul(&r->t, &r->t, &q->top.dxy);
  fe_mul(&r->z, &r->z, &q->bottom);
  fe_add(&across, &r->y, &r->x);
  fe_sub(&level, &r->y, &r->x);
  fe_sub(&minus, &r->z, &r->t);
  fe_add(&plus, &r->z, &r->t);
  fe_mul(&r->x, &across, &minus);
  fe_mul(&r->y, &level, &plus);
  fe_mul(&r->z, &minus, &plus);
  if (with_t)
    fe_mul(&r->t, &across, &level);
}

// Constant time.
void multiply_fourq(point *r, const affine *p, const number *k) {
  projective_entry table[ENTRIES], addend;
  odd_digit digits[COLUMNS];
  tabulate(table, p);
  recode(digits, k);
  scan_projective(&addend, table, ENTRIES, digits[COLUMNS - 1]);
  fe_combine(&r->x, 1, &addend.top.half_sum, -1, &addend.top.half_difference);
  fe_combine(&r->y, 1, &addend.top.half_sum, 1, &addend.top.half_difference);
  fe_combine(&r->z, 1, &addend.bottom, 0, &addend.bottom);
  for (int column = COLUMNS - 2; column >= 0; column--) {
    point_double(r, r);
    scan_projective(&addend, table, ENTRIES, digits[column]);
    add_projective(r, &addend, column == 0);
  }
}

// The base point's table has the same width as in the library's simultaneous method.
enum { BASE_WIDTH = 8, BASE_MULTIPLES = 1 << (BASE_WIDTH - 2) };
static table_entry base_multiples[DIMENSIONS][BASE_MULTIPLES];

EXPORT void prepare_base_multiples(void) {
  point images[DIMENSIONS];
  images_of(images, &base_point);
  for (int j = 0; j < DIMENSIONS; j++)
    point_odd_multiples(base_multiples[j], BASE_MULTIPLES, &images[j], fe_inv_var);
}

EXPORT size_t base_multiples_bytes(void) {
  return sizeof base_multiples;
}

// r = u G + v p. The parts of u are recoded as NAFs. Those of v are not, because building their four tables would cost
// as much as the additions that they would save.
void multiply_fourq_double_var(point *r, const number *u, const affine *p, const number *v) {
  projective_entry table[ENTRIES], negated;
  odd_digit digits[COLUMNS];
  uint64_t parts[DIMENSIONS];
  int8_t nafs[DIMENSIONS][NAF_DIGITS];
  tabulate(table, p);
  recode(digits, v);
  split_in_four(parts, u);
  for (int j = 0; j < DIMENSIONS; j++)
    recode_naf_var(nafs[j], &(number){{(uint32_t)parts[j], (uint32_t)(parts[j] >> 32)}}, BASE_WIDTH);

  point_set_identity(r);
  for (int column = COLUMNS - 1; column >= 0; column--) {
    if (column < COLUMNS - 1)
      point_double(r, r);
    for (int j = 0; j < DIMENSIONS; j++) {
      int8_t digit = nafs[j][column];
      if (digit)
        add_digit_var(r, base_multiples[j], (odd_digit){__builtin_abs(digit) / 2, digit < 0 ? ~0U : 0});
    }
    const projective_entry *addend = &table[digits[column].index];
    if (digits[column].negative) {
      projective_negate(&negated, addend);
      addend = &negated;
    }
    add_projective(r, addend, column == 0);
  }
}
