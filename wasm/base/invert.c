// Modular inversion in constant time by division steps: Bernstein and Yang, "Fast constant-time gcd computation and
// modular inversion", with delta starting at 1/2. Thirty steps run on the low words alone and yield a matrix, which is
// then applied to the full numbers.
#include "base/number.h"

enum { STEPS = 30, STEP_MASK = (1 << STEPS) - 1, DIGITS = (NUMBER_BITS + 2 + STEPS - 1) / STEPS };

// Digits in [0, 2^30) under a signed top digit.
typedef struct {
  int32_t digit[DIGITS];
} integer;

// Takes (f, g) to (u f + v g, q f + r g) / 2^30. In each row the absolute values sum to at most 2^30.
typedef struct {
  int64_t u, v, q, r;
} transition;

// `excess` is -(delta + 1/2), so its sign says whether delta is positive. Each row of the matrix shares one word.
static int64_t take_steps(transition *t, int64_t excess, uint64_t f, uint64_t g) {
  uint64_t f_row = 1;
  uint64_t g_row = 1ULL << 32;
  for (int step = 0; step < STEPS; step++) {
    uint64_t subtract = (uint64_t)(excess >> 63);
    uint64_t odd = 0 - (g & 1);
    __asm__("" : "+r"(subtract), "+r"(odd));
    uint64_t swap = subtract & odd;
    uint64_t next_g = g + (((f ^ subtract) - subtract) & odd);
    uint64_t next_g_row = g_row + (((f_row ^ subtract) - subtract) & odd);
    f += next_g & swap;
    f_row = (f_row + (next_g_row & swap)) << 1;
    g = next_g >> 1;
    g_row = next_g_row;
    excess = (excess ^ (int64_t)swap) - 1;
  }
  t->u = (int32_t)f_row;
  t->v = (int64_t)(f_row - (uint64_t)t->u) >> 32;
  t->q = (int32_t)g_row;
  t->r = (int64_t)(g_row - (uint64_t)t->q) >> 32;
  return excess;
}

// (x, y) = (t (x, y) + (x_times, y_times) modulus) / 2^30, where the division is exact.
INLINE void apply(integer *x, integer *y, const transition *t, const integer *modulus, int64_t x_times,
                  int64_t y_times) {
  int64_t x_sum = 0;
  int64_t y_sum = 0;
  UNROLLED
  for (int i = 0; i < DIGITS; i++) {
    x_sum += t->u * x->digit[i] + t->v * y->digit[i] + x_times * modulus->digit[i];
    y_sum += t->q * x->digit[i] + t->r * y->digit[i] + y_times * modulus->digit[i];
    if (i > 0) {
      x->digit[i - 1] = (int32_t)(x_sum & STEP_MASK);
      y->digit[i - 1] = (int32_t)(y_sum & STEP_MASK);
    }
    x_sum >>= STEPS;
    y_sum >>= STEPS;
  }
  x->digit[DIGITS - 1] = (int32_t)x_sum;
  y->digit[DIGITS - 1] = (int32_t)y_sum;
}

static int32_t sign_of(const integer *x) {
  return (int32_t)opaque((uint32_t)(x->digit[DIGITS - 1] >> 31));
}

// The multiple of the modulus that makes s d + t e divisible by 2^30. It first lifts a negative d or e by one modulus,
// which keeps both in (-2 modulus, modulus).
static int64_t clearing_multiple(int64_t s, int64_t t, const integer *d, const integer *e, uint32_t inverse) {
  int64_t lift = (s & sign_of(d)) + (t & sign_of(e));
  uint32_t low = (uint32_t)(s * d->digit[0] + t * e->digit[0]);
  return lift - ((inverse * low + (uint32_t)lift) & STEP_MASK);
}

// x = ±(x, plus the modulus if x is negative).
static OUTLINED void lift_and_negate(integer *x, const integer *modulus, int32_t negate) {
  int32_t lift = sign_of(x);
  int64_t sum = 0;
  for (int i = 0; i < DIGITS; i++) {
    sum = (sum >> STEPS) + (((x->digit[i] + (modulus->digit[i] & lift)) ^ negate) - (int64_t)negate);
    x->digit[i] = (int32_t)(sum & STEP_MASK);
  }
  x->digit[DIGITS - 1] = (int32_t)sum;
}

OUTLINED void number_invert(number *r, const number *a, const number *modulus, unsigned bits) {
  // Throughout, d a = f and e a = g modulo the modulus. In the end g = 0 and f = ±1.
  integer m, g;
  integer d = {{0}};
  integer e = {{1}};
  number_to_limbs(m.digit, DIGITS, STEPS, modulus);
  number_to_limbs(g.digit, DIGITS, STEPS, a);
  integer f = m;

  // Newton's iteration doubles the three correct bits each time.
  uint32_t inverse = modulus->word[0];
  for (int i = 0; i < 4; i++)
    inverse *= 2 - inverse * modulus->word[0];

  // The proved bound on this variant's steps: 591 for 256 bits.
  int needed = (int)((45907 * bits + 30179) / 19929);
  int64_t excess = -1;
  for (; needed > 0; needed -= STEPS) {
    transition t;
    excess = take_steps(&t, excess, (uint32_t)f.digit[0], (uint32_t)g.digit[0]);
    apply(&d, &e, &t, &m, clearing_multiple(t.u, t.v, &d, &e, inverse), clearing_multiple(t.q, t.r, &d, &e, inverse));
    apply(&f, &g, &t, &m, 0, 0);
  }
  lift_and_negate(&d, &m, sign_of(&f));
  lift_and_negate(&d, &m, 0);
  number_from_limbs(r, d.digit, DIGITS, STEPS);
}
