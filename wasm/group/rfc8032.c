#include "group/rfc8032.h"

_Static_assert(sizeof(number) == ENCODING_BYTES, "a number is its own encoding");

bool coordinate_read_var(fe *r, const uint8_t *bytes) {
  number value, reduced;
  memcpy(&value, bytes, ENCODING_BYTES);
  value.word[NUMBER_WORDS - 1] &= 0x7fffffff;
  bool is_canonical = number_sub(&reduced, &value, &field.p);
  fe_load(r, is_canonical ? &value : &reduced);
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

// Section 5.1.2.
void affine_encode(uint8_t *bytes, const affine *p) {
  coordinate_write(bytes, &p->y);
  bytes[ENCODING_BYTES - 1] |= (uint8_t)(fe_parity(&p->x) << 7);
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

// p->x is a root of u / v or of its negative.
static status settle_x_var(affine *p, const fe *u, const fe *v, uint32_t parity, bool lenient) {
  fe t;
  fe_sqr(&t, &p->x);
  fe_mul(&t, &t, v);
  if (!fe_equal_var(&t, u)) {
    fe_add(&t, &t, u);
    if (!fe_is_zero_var(&t))
      return STATUS_NOT_ON_CURVE;
    fe_load(&t, &(number){SQRT_MINUS_ONE});
    fe_mul(&p->x, &p->x, &t);
  }
  if (fe_parity(&p->x) == parity)
    return STATUS_OK;
  fe_neg(&p->x, &p->x);
  return lenient || !fe_is_zero_var(&p->x) ? STATUS_OK : STATUS_COORDINATE_RANGE;
}

// Section 5.1.3: x^2 = u / v for u = y^2 - 1 and v = d y^2 + 1. The candidate here is u (u v)^((p - 5) / 8).
unsigned points_decode_var(affine *r, const uint8_t *const bytes[], unsigned count, bool lenient) {
  fe u[2], v[2], power[2];
  bool is_canonical[2];
  for (unsigned i = 0; i < count; i++) {
    is_canonical[i] = coordinate_read_var(&r[i].y, bytes[i]);
    fe_sqr(&u[i], &r[i].y);
    fe_mul(&v[i], &u[i], &edwards.d);
    fe_combine(&u[i], 1, &u[i], -1, &edwards.one);
    fe_add(&v[i], &v[i], &edwards.one);
    fe_mul(&power[i], &u[i], &v[i]);
  }
  number exponent;
  number_shift_right(&exponent, &field.largest, 3);
  fe_pow_each_var(power, count, &exponent);
  for (unsigned i = 0; i < count; i++) {
    fe_mul(&r[i].x, &power[i], &u[i]);
    status outcome = is_canonical[i] || lenient
                         ? settle_x_var(&r[i], &u[i], &v[i], bytes[i][ENCODING_BYTES - 1] >> 7, lenient)
                         : STATUS_COORDINATE_RANGE;
    if (outcome != STATUS_OK)
      return outcome + i * STATUS_SECOND_ARGUMENT;
  }
  return STATUS_OK;
}
