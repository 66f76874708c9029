#include "group/rfc8032.h"

_Static_assert(sizeof(number) == ENCODING_BYTES, "a number is its own encoding");

OUTLINED choice coordinate_read(fe *r, const uint8_t *bytes) {
  number value, reduced;
  memcpy(&value, bytes, ENCODING_BYTES);
  value.word[NUMBER_WORDS - 1] &= 0x7fffffff;
  choice is_canonical = choice_from_bit(number_sub(&reduced, &value, &field.p));
  number_select(&value, is_canonical, &value, &reduced);
  fe_load(r, &value);
  return is_canonical;
}

OUTLINED void coordinate_write(uint8_t *bytes, const fe *a) {
  number value;
  fe_store(&value, a);
  memcpy(bytes, &value, ENCODING_BYTES);
}

void scalar_read_clamped(number *r, const uint8_t *bytes) {
  memcpy(r, bytes, ENCODING_BYTES);
  r->word[0] &= ~7U;
  r->word[NUMBER_WORDS - 1] = (r->word[NUMBER_WORDS - 1] & 0x3fffffff) | 0x40000000;
}

uint32_t affine_compression_bit(const affine *p) {
  return fe_parity(&p->x);
}

// Section 5.1.2.
void affine_encode(uint8_t *bytes, const affine *p) {
  coordinate_write(bytes, &p->y);
  bytes[ENCODING_BYTES - 1] |= (uint8_t)(affine_compression_bit(p) << 7);
}

// u = (1 + y) / (1 - y).
void affine_encode_u(uint8_t *bytes, const affine *p) {
  fe top, bottom;
  fe_add(&top, &edwards.one, &p->y);
  fe_sub(&bottom, &edwards.one, &p->y);
  fe_inv(&bottom, &bottom);
  fe_mul(&top, &top, &bottom);
  coordinate_write(bytes, &top);
}

// Section 5.1.3: x^2 = (y^2 - 1) / (d y^2 + 1).
unsigned points_decode_var(affine *r, const uint8_t *const bytes[], unsigned count, bool lenient) {
  fe_ratio squares[2];
  bool is_canonical[2];
  for (unsigned i = 0; i < count; i++) {
    fe *top = &squares[i].top, *bottom = &squares[i].bottom;
    is_canonical[i] = coordinate_read(&r[i].y, bytes[i]);
    fe_sqr(top, &r[i].y);
    fe_mul(bottom, top, &edwards.d);
    fe_combine_small(top, 1, top, -1, &edwards.one);
    fe_combine_small(bottom, 1, bottom, 1, &edwards.one);
  }
  fe_roots_of_ratios(squares, count);
  for (unsigned i = 0; i < count; i++) {
    uint32_t parity = bytes[i][ENCODING_BYTES - 1] >> 7;
    fe_with_parity(&r[i].x, &squares[i].root, parity);
    // An x of 0 has no negative, so its canonical encoding has the sign bit clear.
    if (!lenient && (!is_canonical[i] || (parity && fe_is_zero_var(&squares[i].top))))
      return STATUS_COORDINATE_RANGE + i * STATUS_SECOND_ARGUMENT;
    if (!squares[i].is_square)
      return STATUS_NOT_ON_CURVE + i * STATUS_SECOND_ARGUMENT;
  }
  return STATUS_OK;
}
