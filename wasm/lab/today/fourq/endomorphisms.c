// After Costello and Longa, "FourQ: four-dimensional decompositions on a Q-curve over the Mersenne prime" (2015).
// phi is tau, then upsilon, then tau's dual; psi has chi in the middle. Between the two taus a point is on another
// curve and has no t.
#include "lab/today/fourq/endomorphisms.h"
#include "lab/today/fourq/field.h"

// Derived by tools/modules/lab/today/fourq.ts, in this order.
enum { TAU, TAU_DUAL, UPSILON_X, UPSILON_Y, QUARTICS, CHI_X = QUARTICS + 8, CHI_BELOW_X, CHI_Y, CONSTANTS };

static const struct {
  number maps[CONSTANTS];
  number rounding[DIMENSIONS];
  // These two are modulo 2^64, in 32-bit words.
  uint32_t basis[DIMENSIONS][2 * DIMENSIONS];
  uint32_t offset[2 * DIMENSIONS];
} fourq = FOURQ_CONSTANTS;

static fe constant[CONSTANTS];

static void load_constants(void) {
  static bool are_loaded;
  for (int i = 0; i < CONSTANTS && !are_loaded; i++)
    fe_load(&constant[i], &fourq.maps[i]);
  are_loaded = true;
}

typedef struct {
  fe above, below;
} fraction;

// 3M.
static OUTLINED void from_fractions(point *r, const fraction *x, const fraction *y) {
  fe_mul(&r->x, &x->above, &y->below);
  fe_mul(&r->y, &y->above, &x->below);
  fe_mul(&r->z, &x->below, &y->below);
}

// The isogeny tau, or its dual. The new x is a constant times x y, over x^2 + y^2 for tau and over x^2 - y^2 + 2 for
// the dual. The new y is (x^2 - y^2 + 2) / (y^2 - x^2) for tau, and (y^2 - x^2) / (x^2 + y^2) for the dual. It costs 5M
// + 3S, and 1M for the dual's t.
static OUTLINED void tau(point *r, const point *p, bool dual) {
  fraction x, y;
  fe xx, yy, zz;
  fe *sum = dual ? &y.below : &x.below;
  fe *shifted = dual ? &x.below : &y.above;
  fe *difference = dual ? &y.above : &y.below;
  fe_sqr(&xx, &p->x);
  fe_sqr(&yy, &p->y);
  fe_sqr(&zz, &p->z);
  fe_mul(&x.above, &p->x, &p->y);
  fe_mul(&x.above, &x.above, &constant[dual ? TAU_DUAL : TAU]);
  fe_add(sum, &xx, &yy);
  fe_sub(difference, &yy, &xx);
  fe_combine(shifted, 2, &zz, -1, difference);
  from_fractions(r, &x, &y);
  if (dual)
    fe_mul(&r->t, &x.above, &y.above);
}

static OUTLINED void conjugate_point(point *r, const point *p) {
  fe_conjugate(&r->x, &p->x);
  fe_conjugate(&r->y, &p->y);
  fe_conjugate(&r->z, &p->z);
}

// The conjugate of (c x q0 / q1, c' q2 / (y q3)), where each q is y^4 + a y^2 + b. Multiplying the paper's differences
// of squares out spares 2M + 1S, which leaves 18M + 4S.
static void upsilon(point *r, const point *p) {
  fraction x, y;
  fe yyyy, yyzz, zzzz, term;
  fe_sqr(&yyyy, &p->y);
  fe_sqr(&zzzz, &p->z);
  fe_mul(&yyzz, &yyyy, &zzzz);
  fe_sqr(&yyyy, &yyyy);
  fe_sqr(&zzzz, &zzzz);
  fe *quartics[] = {&x.above, &x.below, &y.above, &y.below};
  const fe *factors[] = {&p->x, &p->z, &p->z, &p->y};
  for (int i = 0; i < 4; i++) {
    fe *q = quartics[i];
    fe_mul(q, &yyzz, &constant[QUARTICS + 2 * i]);
    fe_mul(&term, &zzzz, &constant[QUARTICS + 2 * i + 1]);
    fe_add(q, q, &term);
    fe_combine(q, 1, q, 1, &yyyy);
    fe_mul(q, q, factors[i]);
  }
  fe_mul(&x.above, &x.above, &constant[UPSILON_X]);
  fe_mul(&y.above, &y.above, &constant[UPSILON_Y]);
  from_fractions(r, &x, &y);
  conjugate_point(r, r);
}

// (c x / (y (x^2 + a)), (b + x^2) / (b - x^2)) of the conjugate. 8M + 2S.
static OUTLINED void chi(point *r, const point *p) {
  fraction x, y;
  fe xx, zz, term;
  conjugate_point(r, p);
  fe_sqr(&xx, &r->x);
  fe_sqr(&zz, &r->z);
  fe_mul(&x.above, &r->x, &zz);
  fe_mul(&x.above, &x.above, &constant[CHI_X]);
  fe_mul(&term, &zz, &constant[CHI_BELOW_X]);
  fe_add(&term, &term, &xx);
  fe_mul(&x.below, &term, &r->y);
  fe_mul(&term, &zz, &constant[CHI_Y]);
  fe_add(&y.above, &term, &xx);
  fe_sub(&y.below, &term, &xx);
  from_fractions(r, &x, &y);
}

void images_of(point images[DIMENSIONS], const affine *p) {
  load_constants();
  point_from_affine(&images[0], p);
  tau(&images[2], &images[0], false);
  upsilon(&images[1], &images[2]);
  tau(&images[1], &images[1], true);
  tau(&images[3], &images[1], false);
  for (int i = 2; i < DIMENSIONS; i++) {
    chi(&images[i], &images[i]);
    tau(&images[i], &images[i], true);
  }
}

// Bits 256 to 319 of a b, by columns.
static OUTLINED uint64_t quotient(const number *a, const number *b) {
  uint64_t carry = 0, last_two = 0;
  for (int column = 0; column < NUMBER_WORDS + 2; column++) {
    uint64_t upper = 0;
    for (int i = column < NUMBER_WORDS ? 0 : column - NUMBER_WORDS + 1; i <= column && i < NUMBER_WORDS; i++) {
      uint64_t product = (uint64_t)a->word[i] * b->word[column - i];
      carry += (uint32_t)product;
      upper += product >> 32;
    }
    last_two = last_two >> 32 | carry << 32;
    carry = (carry >> 32) + upper;
  }
  return last_two;
}

// Babai's rounding, moved by a lattice point into [0, 2^64)^4. So all but the quotients can be done modulo 2^64.
void split_in_four(uint64_t parts[DIMENSIONS], const number *k) {
  for (int j = 0; j < DIMENSIONS; j++)
    parts[j] = ((const chunk *)fourq.offset)[j];
  parts[0] += *(const chunk *)k;
  for (int i = 0; i < DIMENSIONS; i++) {
    uint64_t steps = quotient(k, &fourq.rounding[i]);
    for (int j = 0; j < DIMENSIONS; j++)
      parts[j] -= steps * ((const chunk *)fourq.basis[i])[j];
  }
  uint64_t is_even = (uint64_t)(int32_t)choice_from_bit(~parts[0] & 1);
  for (int j = 0; j < DIMENSIONS; j++)
    parts[j] += is_even & ((const chunk *)fourq.basis[DIMENSIONS - 1])[j];
}
