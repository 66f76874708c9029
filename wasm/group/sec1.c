// SEC 1's encoding, for the curves of equation.h.
#include "group/sec1.h"
#include "group/guard.h"
#include "multiply/multiply.h"

// Coordinate 0 is x and 1 is y. Returns whether it is in the field.
static OUTLINED bool read_coordinate(number *r, const uint8_t *bytes, unsigned index) {
  number_from_bytes(r, bytes + 1 + index * curve.coordinate_bytes, curve.coordinate_bytes);
  return !number_is_below(&field.largest, r);
}

OUTLINED bool has_order_n_var(const affine *p) {
  point multiple;
  multiply_binary_var(&multiple, p, &order.n);
  return point_is_identity_var(&multiple);
}

static bool is_in_subgroup_var(const affine *p) {
  membership known = affine_membership_var(p);
  return known == NEEDS_MULTIPLICATION ? has_order_n_var(p) : known == INSIDE_SUBGROUP;
}

// Full validation (sections 2.3.4 and 3.2.2.1) of an encoding whose first byte is 2, 3 or 4.
OUTLINED status point_decode_var(affine *r, const uint8_t *bytes) {
  number x, y;
  bool compressed = bytes[0] != 4;
  if (!read_coordinate(&x, bytes, 0) || (!compressed && !read_coordinate(&y, bytes, 1)))
    return STATUS_COORDINATE_RANGE;
  if (compressed)
    affine_load_x(&r->x, &x);
  else
    affine_load(r, &x, &y);
  if (compressed ? !affine_decompress_var(r, bytes[0] & 1) : !affine_is_on_curve(r))
    return STATUS_NOT_ON_CURVE;
  return is_in_subgroup_var(r) ? STATUS_OK : STATUS_NOT_IN_SUBGROUP;
}

// A record is the compressed encoding and then y. The identity is all zeros.
static OUTLINED void write_record(uint8_t *record, const affine *p, uint32_t compression_bit) {
  number x, y;
  affine_store(&x, &y, p);
  record[0] = (uint8_t)(2 | compression_bit);
  number_to_bytes(record + 1, curve.coordinate_bytes, &x);
  number_to_bytes(record + 1 + curve.coordinate_bytes, curve.coordinate_bytes, &y);
}

void record_write_affine(uint8_t *record, const affine *p) {
  write_record(record, p, affine_compression_bit(p));
}

void record_write(uint8_t *record, const point *p) {
  affine q;
  uint32_t bit = point_compress(&q, p, fe_inv);
  GUARD(passes_guard(&q));
  write_record(record, &q, bit);
}

OUTLINED void record_write_var(uint8_t *record, const point *p) {
  affine q;
  uint32_t bit = point_compress(&q, p, fe_inv_var);
  write_record(record, &q, bit);
  if (point_is_identity_var(p))
    record[0] = 0;
}

OUTLINED void record_read(affine *r, const uint8_t *record) {
  number x, y;
  read_coordinate(&x, record, 0);
  read_coordinate(&y, record, 1);
  affine_load(r, &x, &y);
}

OUTLINED bool affine_from_x_var(affine *r, const number *x, uint32_t bit) {
  if (number_is_below(&field.largest, x))
    return false;
  affine_load_x(&r->x, x);
  return affine_decompress_var(r, bit);
}

OUTLINED bool point_x_reduces_to_var(const point *p, const number *residue) {
  fe denominator, candidate;
  point_x_denominator(&denominator, p);
  for (number x = *residue; !number_is_below(&field.largest, &x);) {
    affine_load_x(&candidate, &x);
    fe_mul(&candidate, &candidate, &denominator);
    if (fe_equal_var(&candidate, &p->x))
      return true;
    if (number_add(&x, &x, &order.n))
      break;
  }
  return false;
}
