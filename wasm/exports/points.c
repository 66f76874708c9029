// The calls on points that every group has. points.h says where the points lie.
#include "exports/points.h"
#include "exports/tables.h"
#include "multiply/any_point.h"

// Below this many bits, a table of multiples costs more than it saves.
enum { SHORT_SCALAR_BITS = 24 };

size_t point_bytes(void) {
  return sizeof(point);
}

OUTLINED void give_point(const affine *p) {
  point_from_affine(FIRST_POINT, p);
  record_write_affine(io.result, p);
}

// From the record in `second_key`, whose compression bit is ignored. A first byte of 0 gives the identity, and any
// other leaves the point settled. Returns whether it is on the curve.
bool load_point(void) {
  affine p;
  point identity;
  choice is_identity = choice_if_zero(io.second_key[0]);
  record_read(&p, io.second_key);
  give_point(&p);
  point_set_identity(&identity);
  point_select(FIRST_POINT, is_identity, &identity, FIRST_POINT);
  return is_identity | affine_is_on_curve(&p);
}

// Guards the point, and leaves its record in `result`.
void settle_point(void) {
  record_write(io.result, FIRST_POINT, false);
}

void negate_point(void) {
  point_negate(FIRST_POINT);
}

void double_point(unsigned times) {
  point_double_times(FIRST_POINT, times);
}

void add_points(bool subtract) {
  if (subtract)
    point_negate(SECOND_POINT);
  point_add_complete(FIRST_POINT, FIRST_POINT, SECOND_POINT);
}

bool points_equal(void) {
  return point_equal(FIRST_POINT, SECOND_POINT);
}

// For a point with z = 1.
bool order_annihilates_point_var(void) {
  return order_annihilates_var(&(affine){FIRST_POINT->x, FIRST_POINT->y});
}

// Multiplies by the scalar in `secret`, and refuses one that is not below n. `base` says what it multiplies:
//
//   FROM_BASE_TABLE    the base point, whose table is in place
//   FROM_POINT_TABLE   the point, which is settled, and whose table is in place
//   FROM_POINT         the point, which is settled
//
// With a secret scalar the call is constant time.
status multiply_by(multiplicand base, bool scalar_is_public) {
  number k;
  point *product = FIRST_POINT;
  if (!modn_read(&k, io.secret))
    return STATUS_BAD_SECRET;
  if (base == FROM_BASE_TABLE)
    point_from_affine(product, &base_point);
  prepared_term term;
  term_prepare(&term, product, &k, base != FROM_BASE_TABLE);
  const affine p = {term.p.x, term.p.y};
  const fixed_table *table = base == FROM_BASE_TABLE ? &base_table : &point_table;

  point_set_identity(product);
  if (!scalar_is_public && base == FROM_POINT)
    multiply_point(product, &p, &term.k);
  else if (!scalar_is_public)
    multiply_fixed(product, table, &term.k);
  else if (number_length_var(&term.k) < SHORT_SCALAR_BITS)
    multiply_binary_var(product, &p, &term.k);
  else if (base == FROM_POINT)
    multiply_point_var(product, &p, &term.k);
  else
    accumulate_fixed_var(product, table, &term.k);
  if (base != FROM_BASE_TABLE)
    term_correct(product, &term);

  GUARD(term_explains(product, &term));
  return STATUS_OK;
}
