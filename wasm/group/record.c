#include "group/encoding.h"
#include "group/guard.h"

// In characteristic two the compression bit needs a division, so binary.c has its own point_compress, which uses one
// inversion for both the bit and the point.
#ifndef DIVIDING_COMPRESSION
uint32_t point_compress(affine *r, const point *p, inversion *invert) {
  fe z_inverse;
  invert(&z_inverse, &p->z);
  point_scale(r, p, &z_inverse);
  return affine_compression_bit(r);
}
#endif

static OUTLINED void write_record(uint8_t *record, const affine *p, uint32_t compression_bit, choice at_infinity) {
  static const number zero;
  number coordinates[2];
  affine_store(&coordinates[0], &coordinates[1], p);
  record[0] = (uint8_t)((2 | compression_bit) & ~at_infinity);
  for (unsigned i = 0; i < 2; i++) {
    number_select(&coordinates[i], at_infinity, &zero, &coordinates[i]);
    number_to_bytes(record + 1 + i * curve.coordinate_bytes, curve.coordinate_bytes, &coordinates[i]);
  }
}

void record_write_affine(uint8_t *record, const affine *p) {
  write_record(record, p, affine_compression_bit(p), 0);
}

// A point at infinity is replaced by the base point, so that the guard runs in every case. Faulty arithmetic that
// always gives 0 makes every point look infinite, and would otherwise escape it.
OUTLINED void record_write(uint8_t *record, point *p, bool is_affine) {
  point finite;
  choice at_infinity = point_is_at_infinity(p);
  point_from_affine(&finite, &base_point);
  point_select(&finite, at_infinity, &finite, p);
  affine q = {finite.x, finite.y};
  uint32_t bit = is_affine ? affine_compression_bit(&q) : point_compress(&q, &finite, fe_inv);
  GUARD(passes_guard(&q));
  write_record(record, &q, bit, at_infinity);
  point_from_affine(&finite, &q);
  point_select(p, at_infinity, p, &finite);
}

void record_write_var(uint8_t *record, const point *p) {
  affine q;
  uint32_t bit = point_compress(&q, p, fe_inv_var);
  write_record(record, &q, bit, point_is_at_infinity(p));
}

OUTLINED choice record_coordinate(number *r, const uint8_t *record, unsigned index) {
  number_from_bytes(r, record + 1 + index * curve.coordinate_bytes, curve.coordinate_bytes);
  return ~number_is_below(&field.largest, r);
}

OUTLINED void record_read(affine *r, const uint8_t *record) {
  number x, y;
  record_coordinate(&x, record, 0);
  record_coordinate(&y, record, 1);
  affine_load(r, &x, &y);
}
