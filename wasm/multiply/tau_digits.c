#include "multiply/tau_digits.h"
#include "multiply/glv.h"

// Shortening k modulo (tau^m - 1) / (tau - 1), which is zero on the subgroup, is the GLV split with tau for lambda.
glv_constants glv = KOBLITZ_LATTICE;

enum { MU = KOBLITZ_MU, PART_WORDS = (FIELD_BITS / 2 + 5) / 32 + 1 };

// part[0] + part[1] tau, in two's complement. As a complex number tau has size sqrt(2), and neither part is more than
// 1.07 times the size of the whole. A split scalar's size is below 5 sqrt(n).
typedef struct {
  uint32_t part[2][PART_WORDS];
} tau_integer;

static void from_parts(tau_integer *r, const signed_number parts[2]) {
  for (int j = 0; j < 2; j++) {
    uint64_t carry = parts[j].negative & 1;
    for (int i = 0; i < PART_WORDS; i++, carry >>= 32) {
      carry += parts[j].magnitude.word[i] ^ parts[j].negative;
      r->part[j][i] = (uint32_t)carry;
    }
  }
}

// The integer that r equals modulo tau^8, and so modulo any lower power. Tau is the even root of t^2 - mu t + 2 modulo
// 256, which is 166 mu.
static uint32_t residue(const tau_integer *r) {
  return r->part[0][0] + r->part[1][0] * (uint32_t)(166 * MU);
}

// r = (r - digit) / tau, for a digit with the parity of part[0]. It uses 2 / tau = mu - tau.
static OUTLINED void divide_by_tau(tau_integer *r, int32_t digit) {
  int64_t first = -MU * (digit >> 1), second = digit >> 1;
  UNROLLED
  for (int i = 0; i < PART_WORDS; i++, first >>= 32, second >>= 32) {
    uint32_t word = r->part[0][i];
    int64_t half = word >> 1 | (i + 1 < PART_WORDS ? r->part[0][i + 1] << 31 : word & 1U << 31);
    first += r->part[1][i] + MU * half;
    second -= half;
    r->part[0][i] = (uint32_t)first;
    r->part[1][i] = (uint32_t)second;
  }
}

// Whether both parts are in [-32, 32).
static bool is_small_var(const tau_integer *r) {
  for (int j = 0; j < 2; j++) {
    if (r->part[j][0] + 32 >= 64)
      return false;
    for (int i = 1; i < PART_WORDS; i++)
      if (r->part[j][i] != 0 - (r->part[j][0] >> 31))
        return false;
  }
  return true;
}

// A wide digit is sure to shrink r only while r is not small. So a small r is finished at width 2, which always ends.
OUTLINED unsigned recode_tau_naf_var(int8_t digits[TAU_NAF_DIGITS], const number *k, unsigned width) {
  signed_number parts[2];
  tau_integer r;
  glv_split_nearest(parts, k);
  from_parts(&r, parts);
  memset(digits, 0, TAU_NAF_DIGITS);
  for (unsigned length = 0;; length++) {
    if (is_small_var(&r)) {
      if ((r.part[0][0] | r.part[1][0]) == 0)
        return length;
      width = 2;
    }
    CHECK(length < TAU_NAF_DIGITS);
    if (r.part[0][0] & 1)
      digits[length] = (int8_t)((int32_t)(residue(&r) << (32 - width)) >> (32 - width));
    divide_by_tau(&r, digits[length]);
  }
}

// Each digit leaves r an odd multiple of tau^TAU_WIDTH. The windows take the scalar's own size below 1, and the digits
// add at most (2^w - 1) / (2^(w / 2) - 1) < 7 to it, so both parts of what is left are below 9.
void recode_tau_windows(tau_windows *windows, const number *k) {
  signed_number parts[2];
  tau_integer r;
  glv_split_odd(parts, k);
  from_parts(&r, parts);
  for (int i = 0; i < TAU_WINDOWS; i++) {
    windows->digits[i] = (int32_t)(residue(&r) & ((2U << TAU_WIDTH) - 1)) - (1 << TAU_WIDTH);
    divide_by_tau(&r, windows->digits[i]);
    for (int step = 1; step < TAU_WIDTH; step++)
      divide_by_tau(&r, 0);
  }
  for (int j = 0; j < 2; j++)
    windows->top[j] = (int32_t)r.part[j][0];
  CHECK(is_small_var(&r) && r.part[0][0] + 8 <= 16 && r.part[1][0] + 8 <= 16);
}
