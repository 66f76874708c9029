// Montgomery, "Speeding the Pollard and elliptic curve methods of factorization" (1987), with the letters of RFC 7748,
// section 5. A line's result is tight unless it says "sum" or "difference": see field.h.
#include "multiply/x_ladder.h"
#include "field/prime/pseudo_mersenne.h"

typedef struct {
  fe x, z;
} fraction;

// (doubled, sum) are the last step's two results, which differ by the point at u. Their sum is the same in either
// order, so only the one to double needs choosing, and nothing is swapped.
static OUTLINED void step(fraction *doubled, fraction *sum, choice double_the_sum, const fe *u, const fe *a24) {
  fe a, b, c, d, aa, bb, e;
  fe_add_centred(&a, &doubled->x, &doubled->z); // A = X2 + Z2, a difference
  fe_sub(&b, &doubled->x, &doubled->z);         // B = X2 - Z2, a difference
  fe_add_centred(&c, &sum->x, &sum->z);         // C = X3 + Z3, a difference
  fe_sub(&d, &sum->x, &sum->z);                 // D = X3 - Z3, a difference
  fe_select(&aa, double_the_sum, &c, &a);
  fe_select(&bb, double_the_sum, &d, &b);
  // From here the doubling and the addition take turns, so that fewer pairs wait for the one before.
  fe_sqr_pair(&aa, &aa, &bb, &bb);     // AA and BB
  fe_mul_pair(&a, &d, &a, &b, &c, &b); // DA and CB
  fe_sub(&e, &aa, &bb);                // E = AA - BB, a difference
#ifdef PAIRED_PRODUCTS
  fe_mul_pair(&doubled->x, &aa, &bb, &bb, &e, a24); // the new X2 = AA BB, and a24 E for nothing
  fe_add(&bb, &bb, &aa);                            // AA + a24 E, a sum
#else
  (void)a24;
  fe_mul(&doubled->x, &aa, &bb);          // the new X2 = AA BB
  fe_scale_add(&bb, LADDER_A24, &e, &aa); // AA + a24 E
#endif
  fe_add_centred(&c, &a, &b);                        // DA + CB, a difference
  fe_sub(&d, &a, &b);                                // DA - CB, a difference
  fe_sqr_pair(&sum->x, &c, &d, &d);                  // the new X3 = (DA + CB)^2, and (DA - CB)^2
  fe_mul_pair(&sum->z, &d, u, &doubled->z, &e, &bb); // the new Z3 = u (DA - CB)^2 and Z2 = E (AA + a24 E)
}

// Whether the points at x and at q = X / Z differ by the one at u. With no y, this is the equation that a result must
// meet: (X (u - x) - Z (u x - 1))^2 = 4 X Z u (x^2 + A x + 1), Semaev's third summation polynomial. 0 / 0 is no point.
static choice differ_by(const fe *x, const fraction *q, const fe *u, const fe *a24) {
  fe one, s, t, left, right;
  fe_set_one(&one);
  fe_mul_pair(&t, u, x, &right, a24, x);      // u x and a24 x
  fe_sub(&s, u, x);                           // u - x, a difference
  fe_sub(&t, &t, &one);                       // u x - 1, a difference
  fe_mul_pair(&s, &s, &q->x, &t, &t, &q->z);  // X (u - x) and Z (u x - 1)
  fe_sub(&left, &s, &t);                      // a difference
  fe_add_centred(&t, x, &one);                // x + 1, a difference
  fe_sqr_pair(&left, &left, &t, &t);          // the left side, and (x + 1)^2
  fe_combine_small(&right, 4, &right, 1, &t); // x^2 + A x + 1
  fe_mul_pair(&right, &right, u, &t, &q->x, &q->z);
  fe_mul(&right, &right, &t); // a quarter of the right side
  fe_combine_small(&t, 1, &left, -4, &right);
  return fe_is_zero(&t) & ~(fe_is_zero(&q->x) & fe_is_zero(&q->z));
}

static OUTLINED void fraction_select(fraction *r, choice take_first, const fraction *first, const fraction *second) {
  fe_select(&r->x, take_first, &first->x, &second->x);
  fe_select(&r->z, take_first, &first->z, &second->z);
}

void multiply_x_ladder(fe *r, const fe *u, const number *k) {
  fraction doubled = {0}, sum = {.x = *u};
  fe a24;
  fe_load(&a24, &(number){{LADDER_A24}});
  fe_set_one(&doubled.x);
  sum.z = doubled.x;
  uint32_t previous = 0;
  for (unsigned position = FIELD_BITS; position-- > 0;) {
    uint32_t bit = number_bits(k, position, 1);
    step(&doubled, &sum, choice_from_bit(bit ^ previous), u, &a24);
    previous = bit;
  }
  fraction product, next;
  fraction_select(&product, choice_from_bit(previous), &sum, &doubled);
  fraction_select(&next, choice_from_bit(previous), &doubled, &sum);
  fe_inv(&product.z, &product.z);
  fe_mul(&product.x, &product.x, &product.z);
  GUARD(fe_is_zero(&product.x) | differ_by(&product.x, &next, u, &a24));
  *r = product.x;
}
