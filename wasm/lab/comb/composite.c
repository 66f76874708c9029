// Multiplication in GF((2^16)^11) modulo x^11 + x^2 + 1, by tables of logarithms, as De Win and others did it.
// The tables are indexed by the operands, so it is not for secrets.
#include "lab/comb/loops.h"

enum {
  COEFFICIENTS = 11,
  SUBFIELD_POLYNOMIAL = 0x1002d, // t^16 + t^5 + t^3 + t^2 + 1, of which t is a primitive root
  UNITS = 0xffff,
  LOG_OF_ZERO = 2 * UNITS,
};

typedef struct {
  uint16_t coefficient[COEFFICIENTS];
} composite;

static uint16_t logarithm[UNITS + 1];
// Two periods, so that a sum of logarithms needs no reduction, and then zeros for any sum with LOG_OF_ZERO.
static uint16_t power[2 * LOG_OF_ZERO + 1];

static void build_tables(void) {
  uint32_t value = 1;
  for (unsigned exponent = 0; exponent < UNITS; exponent++) {
    logarithm[value] = (uint16_t)exponent;
    power[exponent] = power[exponent + UNITS] = (uint16_t)value;
    value = value << 1 ^ (value >> 15) * SUBFIELD_POLYNOMIAL;
  }
}

INLINE uint32_t log_of_var(uint16_t value) {
  return value ? logarithm[value] : LOG_OF_ZERO;
}

static OUTLINED void composite_mul_var(composite *r, const composite *a, const composite *b) {
  uint32_t a_logs[COEFFICIENTS], b_logs[COEFFICIENTS], product[2 * COEFFICIENTS - 1];
  UNROLLED
  for (int i = 0; i < COEFFICIENTS; i++) {
    a_logs[i] = log_of_var(a->coefficient[i]);
    b_logs[i] = log_of_var(b->coefficient[i]);
  }
  UNROLLED
  for (int k = 0; k < 2 * COEFFICIENTS - 1; k++) {
    product[k] = 0;
    UNROLLED
    for (int i = 0; i < COEFFICIENTS; i++)
      if (i <= k && k - i < COEFFICIENTS)
        product[k] ^= power[a_logs[i] + b_logs[k - i]];
  }
  UNROLLED
  for (int k = COEFFICIENTS - 2; k >= 0; k--) {
    product[k] ^= product[k + COEFFICIENTS];
    product[k + 2] ^= product[k + COEFFICIENTS];
  }
  UNROLLED
  for (int i = 0; i < COEFFICIENTS; i++)
    r->coefficient[i] = (uint16_t)product[i];
}

// (x, y) becomes (y, x y), as in PAIR_LOOP. The first call builds the tables.
EXPORT void loop_composite(composite *x, composite *y, unsigned count) {
  if (!power[0])
    build_tables();
  for (; count > 0; count--) {
    composite *result = x;
    composite_mul_var(result, x, y);
    x = y;
    y = result;
  }
}

TABLE_BYTES(composite, sizeof logarithm + sizeof power)
