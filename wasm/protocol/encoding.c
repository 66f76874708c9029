#include "protocol/encoding.h"

OUTLINED bool secret_decode(number *r, const uint8_t *bytes) {
  number_from_bytes(r, bytes, order.bytes);
  return scalar_is_valid(r);
}

// Coordinate 0 is x and 1 is y. Returns whether it is in the field.
static OUTLINED bool read_coordinate(number *r, const uint8_t *bytes, unsigned index) {
  number_from_bytes(r, bytes + 1 + index * curve.coordinate_bytes, curve.coordinate_bytes);
  return !number_is_below(&field.largest, r);
}

OUTLINED bool has_order_n_var(const affine *p) {
  point multiple;
  multiply_binary_var(&multiple, p, &order.n);
  return fe_is_zero_var(&multiple.z);
}

static bool is_in_subgroup_var(const affine *p) {
  membership known = affine_membership_var(p);
  return known == NEEDS_MULTIPLICATION ? has_order_n_var(p) : known == INSIDE_SUBGROUP;
}

OUTLINED status public_key_decode_var(affine *r, const uint8_t *bytes) {
  number x, y;
  bool compressed = bytes[0] != 4;
  if (!read_coordinate(&x, bytes, 0) || (!compressed && !read_coordinate(&y, bytes, 1)))
    return STATUS_COORDINATE_RANGE;
  if (compressed)
    affine_load_x(&r->x, &x);
  else
    affine_load(r, &x, &y);
  if (compressed ? !affine_decompress_var(r, bytes[0] & 1) : !affine_is_on_curve_var(r))
    return STATUS_NOT_ON_CURVE;
  return is_in_subgroup_var(r) ? STATUS_OK : STATUS_NOT_IN_SUBGROUP;
}

OUTLINED void record_write(uint8_t *record, const point *p) {
  affine q;
  number x, y;
  mask identity = point_to_affine(&q, p);
  affine_store(&x, &y, &q);
  record[0] = (uint8_t)(~identity & (2 | affine_compression_bit(&q)));
  number_to_bytes(record + 1, curve.coordinate_bytes, &x);
  number_to_bytes(record + 1 + curve.coordinate_bytes, curve.coordinate_bytes, &y);
}

OUTLINED void record_read(affine *r, const uint8_t *record) {
  number x, y;
  read_coordinate(&x, record, 0);
  read_coordinate(&y, record, 1);
  affine_load(r, &x, &y);
}
