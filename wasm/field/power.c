// Exponentiation by sliding windows, of one element or of two in step. The time depends on the exponent alone.
#include "field/field.h"

enum { WINDOW_BITS = 4, ODD_POWERS = 1 << (WINDOW_BITS - 1) };

typedef struct {
  fe each[2];
} operands;

static OUTLINED void multiply(operands *r, const operands *a, const operands *b, bool is_pair) {
  if (is_pair)
    fe_mul_pair(&r->each[0], &a->each[0], &b->each[0], &r->each[1], &a->each[1], &b->each[1]);
  else
    fe_mul(r->each, a->each, b->each);
}

static OUTLINED void square(operands *r, unsigned times, bool is_pair) {
#if defined(PAIRED_PRODUCTS) && defined(RUNS_OF_SQUARES)
  fe_sqr_pair_times(&r->each[0], &r->each[is_pair], times);
#else
  for (; times > 0; times--) {
    if (is_pair)
      fe_sqr_pair(&r->each[0], &r->each[0], &r->each[1], &r->each[1]);
    else
      fe_sqr(r->each, r->each);
  }
#endif
}

// r = r^(2^ones - 1). Each step doubles the length of the exponent's run of ones, and may add one more, so it takes at
// most two products for each bit of `ones`.
static void power_of_ones_var(operands *r, unsigned ones, bool is_pair) {
  const operands a = *r;
  for (int bit = 30 - __builtin_clz(ones); bit >= 0; bit--) {
    operands run = *r;
    square(r, ones >> (bit + 1), is_pair);
    multiply(r, r, &run, is_pair);
    if (ones >> bit & 1) {
      square(r, 1, is_pair);
      multiply(r, r, &a, is_pair);
    }
  }
}

// Raises r to the exponent, which must not be 0.
static void power_var(operands *r, const number *exponent, bool is_pair) {
  // The leading ones are handled apart, because they are most of the exponent of a square root modulo a special prime.
  unsigned length = number_length_var(exponent);
  unsigned left = length;
  while (left >= 16 && number_bits(exponent, left - 16, 16) == 0xffff)
    left -= 16;
  while (left > 0 && number_bits(exponent, left - 1, 1))
    left--;

  operands odd_powers[ODD_POWERS], squared = *r;
  odd_powers[0] = *r;
  square(&squared, 1, is_pair);
  // No window is wider than the `left` bits that remain, so a short remainder needs fewer odd powers.
  for (int i = 1; i < ODD_POWERS && (left >= WINDOW_BITS || 2 * i < 1 << left); i++)
    multiply(&odd_powers[i], &odd_powers[i - 1], &squared, is_pair);

  power_of_ones_var(r, length - left, is_pair);

  unsigned waiting = 0;
  while (left > 0) {
    unsigned width = left < WINDOW_BITS ? left : WINDOW_BITS;
    uint32_t window = number_bits(exponent, left - width, width);
    // A window that starts with a one is cut after its lowest one. Otherwise only its leading zeros are consumed.
    if (window >> (width - 1)) {
      width -= __builtin_ctz(window);
      window >>= __builtin_ctz(window);
    } else if (window) {
      width -= 32 - __builtin_clz(window);
      window = 0;
    }
    waiting += width;
    left -= width;
    if (window) {
      square(r, waiting, is_pair);
      multiply(r, r, &odd_powers[window / 2], is_pair);
      waiting = 0;
    }
  }
  square(r, waiting, is_pair);
}

void fe_pow_var(fe *r, const fe *a, const number *exponent) {
  operands power = {{*a}};
  if (number_is_zero(exponent))
    fe_set_one(power.each);
  else
    power_var(&power, exponent, false);
  *r = power.each[0];
}

void fe_pow_each_var(fe *values, unsigned count, const number *exponent) {
  operands power = {{values[0], values[count - 1]}};
  power_var(&power, exponent, count == 2);
  memcpy(values, &power, count * sizeof(fe));
}
