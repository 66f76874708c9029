// The calls on points that every group has. points.h says how points are passed, and defines "settled".
#include "exports/points.h"
#include "exports/tables.h"
#include "multiply/any_point.h"

// Below this many bits, a table of multiples costs more than it saves.
enum { SHORT_SCALAR_BITS = 24 };

// Returns how many bytes of a slot a point takes.
size_t point_bytes(void) {
  return sizeof(point);
}

OUTLINED void give_point(const affine *p) {
  point_from_affine(FIRST_POINT, p);
  record_write_affine(io.result, p);
}

// Reads the record in `second_key`, ignoring its compression bit, and writes the point to `key`. A first byte of 0
// gives the identity. Any other gives a settled point, whose record is written to `result`. Returns whether the point
// is on the curve.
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

// Settles the point in `key`, and writes its record to `result`. Traps if the point fails the check of group/guard.h.
void settle_point(void) {
  record_write(io.result, FIRST_POINT, false);
}

// Negates the point in `key`, in place.
void negate_point(void) {
  point_negate(FIRST_POINT);
}

// Multiplies the point in `key` by 2^times, in place.
void double_point(unsigned times) {
  point_double_times(FIRST_POINT, times);
}

// Adds the point in `second_key` to the one in `key`. With `subtract`, it first negates `second_key` in place.
void add_points(bool subtract) {
  if (subtract)
    point_negate(SECOND_POINT);
  point_add_complete(FIRST_POINT, FIRST_POINT, SECOND_POINT);
}

// Returns whether the points in `key` and `second_key` are equal.
bool points_equal(void) {
  return point_equal(FIRST_POINT, SECOND_POINT);
}

// Returns whether n times the point in `key` is the identity. The point must have z = 1.
bool order_annihilates_point_var(void) {
  return order_annihilates_var(&(affine){FIRST_POINT->x, FIRST_POINT->y});
}

// Reads the scalar and the point that it multiplies, and sets the product to the identity. Returns false if the scalar
// is not below n.
static OUTLINED bool start_product(prepared_term *term, multiplicand base) {
  number k;
  if (!modn_read(&k, io.secret))
    return false;
  if (base == FROM_BASE_TABLE)
    point_from_affine(FIRST_POINT, &base_point);
  term_prepare(term, FIRST_POINT, &k, base != FROM_BASE_TABLE);
  point_set_identity(FIRST_POINT);
  return true;
}

static OUTLINED status finish_product(const prepared_term *term, multiplicand base) {
  if (base != FROM_BASE_TABLE)
    term_correct(FIRST_POINT, term);
  GUARD(term_explains(FIRST_POINT, term));
  return STATUS_OK;
}

static const fixed_table *table_of(multiplicand base) {
  return base == FROM_BASE_TABLE ? &base_table : &point_table;
}

// Multiplies a point by the scalar in `secret`, in constant time, and writes the product to `key`. Returns STATUS_OK,
// or STATUS_BAD_SECRET if the scalar is not below n. `base` says which point it multiplies:
//
//   FROM_BASE_TABLE    the base point, whose table is in place
//   FROM_POINT_TABLE   the point in `key`, which is settled, and whose table is in place
//   FROM_POINT         the point in `key`, which is settled
status multiply_by(multiplicand base) {
  prepared_term term;
  if (!start_product(&term, base))
    return STATUS_BAD_SECRET;
  if (base == FROM_POINT)
    multiply_point(FIRST_POINT, &(affine){term.p.x, term.p.y}, &term.k);
  else
    multiply_fixed(FIRST_POINT, table_of(base), &term.k);
  return finish_product(&term, base);
}

// Does as multiply_by, in variable time, for a public scalar and a public point.
status multiply_by_var(multiplicand base) {
  prepared_term term;
  if (!start_product(&term, base))
    return STATUS_BAD_SECRET;
  const affine p = {term.p.x, term.p.y};
  if (number_length_var(&term.k) < SHORT_SCALAR_BITS)
    multiply_binary_var(FIRST_POINT, &p, &term.k);
  else if (base == FROM_POINT)
    multiply_point_var(FIRST_POINT, &p, &term.k);
  else
    accumulate_fixed_var(FIRST_POINT, table_of(base), &term.k);
  return finish_product(&term, base);
}
