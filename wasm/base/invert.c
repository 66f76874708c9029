// Modular inversion by division steps: Bernstein and Yang, "Fast constant-time gcd computation and
// modular inversion", with delta starting at 1/2. Thirty steps run on the low words alone and yield a matrix, which is
// then applied to the full numbers.
#include "base/number.h"

enum { STEPS = 30, STEP_MASK = (1 << STEPS) - 1, DIGITS = (NUMBER_BITS + 2 + STEPS - 1) / STEPS };

// A signed integer in base 2^30. The top digit has the sign, and the others are in [0, 2^30).
typedef struct {
  int64_t digit[DIGITS];
} integer;

// Takes (f, g) to (u f + v g, q f + r g) / 2^30. In each row the absolute values sum to at most 2^30.
typedef struct {
  int64_t u, v, q, r;
} transition;

// While the steps run, the two entries of a row are packed in one 64-bit word. This unpacks them.
INLINE transition from_rows(uint64_t f_row, uint64_t g_row) {
  int64_t u = (int32_t)f_row, q = (int32_t)g_row;
  return (transition){u, (int64_t)(f_row - (uint64_t)u) >> 32, q, (int64_t)(g_row - (uint64_t)q) >> 32};
}

// `excess` is -(delta + 1/2), so its sign says whether delta is positive.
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
    f ^= (f ^ g) & swap;
    f_row = (f_row ^ ((f_row ^ g_row) & swap)) << 1;
    g = next_g >> 1;
    g_row = next_g_row;
    excess = (excess ^ (int64_t)swap) - 1;
  }
  *t = from_rows(f_row, g_row);
  return excess;
}

// Takes the same steps as take_steps, several at a time. It shifts out a run of zeros of g at once, and then combines
// the steps that come before delta is positive again.
static int64_t take_steps_var(transition *t, int64_t excess, uint64_t f, uint64_t g) {
  uint64_t f_row = 1;
  uint64_t g_row = 1ULL << 32;
  for (int left = STEPS;;) {
    int zeros = __builtin_ctzll(g | 1ULL << left);
    g >>= zeros;
    f_row <<= zeros;
    excess -= zeros;
    left -= zeros;
    if (left == 0)
      break;
    if (excess < 0) {
      uint64_t old_f = f, old_f_row = f_row;
      f = g, f_row = g_row;
      g = 0 - old_f, g_row = 0 - old_f_row;
      excess = ~excess;
    }
    // f (f^2 - 2) is -1 / f modulo 64, so this multiple of f clears up to six bits of g.
    int cleared = excess < left ? (int)excess + 1 : left;
    uint64_t multiple = g * f * (f * f - 2) & ((1ULL << cleared) - 1) & 63;
    g += multiple * f;
    g_row += multiple * f_row;
  }
  *t = from_rows(f_row, g_row);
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
      x->digit[i - 1] = x_sum & STEP_MASK;
      y->digit[i - 1] = y_sum & STEP_MASK;
    }
    x_sum >>= STEPS;
    y_sum >>= STEPS;
  }
  x->digit[DIGITS - 1] = x_sum;
  y->digit[DIGITS - 1] = y_sum;
}

static int32_t sign_of(const integer *x) {
  return (int32_t)opaque((uint32_t)(x->digit[DIGITS - 1] >> 31));
}

// Returns the multiple of the modulus to add to s d + t e to make it divisible by 2^30. The multiple also adds one
// modulus to a negative d or e, which keeps both in (-2 modulus, modulus).
static int64_t clearing_multiple(int64_t s, int64_t t, const integer *d, const integer *e, uint32_t inverse) {
  int64_t lift = (s & sign_of(d)) + (t & sign_of(e));
  uint32_t low = (uint32_t)(s * d->digit[0] + t * e->digit[0]);
  return lift - ((inverse * low + (uint32_t)lift) & STEP_MASK);
}

// Adds the modulus to x if x is negative, and then negates x if the mask `negate` is all ones.
static OUTLINED void lift_and_negate(integer *x, const integer *modulus, int32_t negate) {
  int32_t lift = sign_of(x);
  int64_t sum = 0;
  for (int i = 0; i < DIGITS; i++) {
    sum = (sum >> STEPS) + (((x->digit[i] + (modulus->digit[i] & lift)) ^ negate) - (int64_t)negate);
    x->digit[i] = sum & STEP_MASK;
  }
  x->digit[DIGITS - 1] = sum;
}

// Throughout, d a = f and e a = g modulo the modulus. In the end g = 0 and f = ±1.
typedef struct {
  integer f, g, d, e, modulus;
  uint32_t inverse; // of the modulus, modulo 2^32
} progress;

static OUTLINED void start(progress *s, const number *a, const number *modulus) {
  *s = (progress){.e = {{1}}, .inverse = modulus->word[0]};
  number_to_limbs(s->modulus.digit, DIGITS, STEPS, modulus);
  number_to_limbs(s->g.digit, DIGITS, STEPS, a);
  s->f = s->modulus;
  // Newton's iteration doubles the three correct bits each time.
  for (int i = 0; i < 4; i++)
    s->inverse *= 2 - s->inverse * modulus->word[0];
}

static OUTLINED void advance(progress *s, const transition *steps) {
  const transition t = *steps;
  apply(&s->f, &s->g, &t, &s->modulus, 0, 0);
  apply(&s->d, &s->e, &t, &s->modulus, clearing_multiple(t.u, t.v, &s->d, &s->e, s->inverse),
        clearing_multiple(t.q, t.r, &s->d, &s->e, s->inverse));
}

static OUTLINED void finish(number *r, progress *s) {
  lift_and_negate(&s->d, &s->modulus, sign_of(&s->f));
  lift_and_negate(&s->d, &s->modulus, 0);
  number_from_limbs(r, s->d.digit, DIGITS, STEPS);
}

OUTLINED void number_invert(number *r, const number *a, const number *modulus, unsigned bits) {
  progress s;
  transition t;
  start(&s, a, modulus);
  int64_t excess = -1;
  // This is the proved bound on the number of steps for this variant: 591 for 256 bits.
  for (int needed = (int)((45907 * bits + 30179) / 19929); needed > 0; needed -= STEPS) {
    excess = take_steps(&t, excess, (uint64_t)s.f.digit[0], (uint64_t)s.g.digit[0]);
    advance(&s, &t);
  }
  finish(r, &s);
}

static bool is_zero_var(const integer *x) {
  for (int i = 0; i < DIGITS; i++)
    if (x->digit[i])
      return false;
  return true;
}

OUTLINED void number_invert_var(number *r, const number *a, const number *modulus) {
  progress s;
  transition t;
  start(&s, a, modulus);
  for (int64_t excess = -1; !is_zero_var(&s.g); advance(&s, &t))
    excess = take_steps_var(&t, excess, (uint64_t)s.f.digit[0], (uint64_t)s.g.digit[0]);
  finish(r, &s);
}
