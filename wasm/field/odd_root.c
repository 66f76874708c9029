// Square roots in any field of odd order q = 2^s t + 1, after Tonelli and Shanks: a^((t + 1) / 2) is a root up to a
// factor from the subgroup of order 2^s. Finding that factor is a discrete logarithm. Splitting the logarithm in halves
// recursively costs s log s products, where the usual loop costs s^2 / 4. That matters on P-224, where s = 96.
#include "field/field.h"

// unity[i] = g^(2^i), for a generator g of that subgroup. Too large for the stack.
static fe unity[FIELD_BITS];

// Finds the bits x_first .. x_(first + count - 1) of x with error * g^(x 2^(s - count)) = 1, and multiplies the root by
// each one's share of g^(x / 2). Bit 0 is set only for a non-square. Recurses log2(s) deep.
// NOLINTNEXTLINE(misc-no-recursion)
static void cancel_var(fe *root, bool *bits, const fe *error, unsigned first, unsigned count, unsigned s) {
  if (count == 1) {
    bits[first] = fe_equal_var(error, &unity[s - 1]);
    if (bits[first] && first > 0)
      fe_mul(root, root, &unity[first - 1]);
    return;
  }
  unsigned low = count / 2;
  fe part = *error;
  for (unsigned i = low; i < count; i++)
    fe_sqr(&part, &part);
  cancel_var(root, bits, &part, first, low, s);
  part = *error;
  for (unsigned i = 0; i < low; i++)
    if (bits[first + i])
      fe_mul(&part, &part, &unity[s - count + i]);
  cancel_var(root, bits, &part, first + low, count - low, s);
}

bool fe_sqrt_var(fe *r, const fe *a) {
  unsigned s = 1;
  while (!(field.largest.word[s / 32] >> s % 32 & 1))
    s++;
  number exponent;
  fe power, root, square;
  number_shift_right(&exponent, &field.largest, s + 1);
  fe_pow_var(&power, a, &exponent);
  fe_mul(&root, &power, a);

  if (s > 1) {
    bool bits[FIELD_BITS];
    fe_mul(&power, &power, &root);
    number_shift_right(&exponent, &field.largest, s);
    fe_load(&unity[0], &field.non_residue);
    fe_pow_var(&unity[0], &unity[0], &exponent);
    for (unsigned i = 1; i < s; i++)
      fe_sqr(&unity[i], &unity[i - 1]);
    cancel_var(&root, bits, &power, 0, s, s);
  }

  fe_sqr(&square, &root);
  bool is_square = fe_equal_var(&square, a);
  *r = root;
  return is_square;
}
