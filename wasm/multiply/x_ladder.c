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
  fe a, b, c, d, da, cb, e;
  fe_add_centred(&a, &doubled->x, &doubled->z); // A = X2 + Z2, a difference
  fe_sub(&b, &doubled->x, &doubled->z);         // B = X2 - Z2, a difference
  fe_add_centred(&c, &sum->x, &sum->z);         // C = X3 + Z3, a difference
  fe_sub(&d, &sum->x, &sum->z);                 // D = X3 - Z3, a difference
  fe_mul_pair(&da, &d, &a, &cb, &c, &b);        // DA and CB
  fe_select(&a, double_the_sum, &c, &a);
  fe_select(&b, double_the_sum, &d, &b);
  fe_sqr_pair(&a, &a, &b, &b);      // AA and BB
  fe_add_centred(&c, &da, &cb);     // DA + CB, a difference
  fe_sub(&d, &da, &cb);             // DA - CB, a difference
  fe_sub(&e, &a, &b);               // E = AA - BB, a difference
  fe_sqr_pair(&sum->x, &c, &d, &d); // the new X3 = (DA + CB)^2, and (DA - CB)^2
#ifdef PAIRED_PRODUCTS
  fe_mul_pair(&doubled->x, &a, &b, &c, &e, a24); // the new X2 = AA BB, and a24 E for nothing
  fe_add(&c, &c, &a);                            // AA + a24 E, a sum
#else
  (void)a24;
  fe_mul(&doubled->x, &a, &b);          // the new X2 = AA BB
  fe_scale_add(&c, LADDER_A24, &e, &a); // AA + a24 E
#endif
  fe_mul_pair(&sum->z, &d, u, &doubled->z, &e, &c); // the new Z3 = u (DA - CB)^2 and Z2 = E (AA + a24 E)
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
  fe_select(&sum.x, choice_from_bit(previous), &sum.x, &doubled.x);
  fe_select(&sum.z, choice_from_bit(previous), &sum.z, &doubled.z);
  fe_inv(&sum.z, &sum.z);
  fe_mul(r, &sum.x, &sum.z);
}
