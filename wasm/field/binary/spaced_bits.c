// The scalar kernel: carry-less products out of integer ones. Constant time.
//
// A 32-bit piece masked to every fourth bit has 8 coefficients, so in the integer product of two such pieces at most 8
// ones meet in a place. That count fits the 4 bits up to the next place, and its lowest bit is the coefficient. XOR
// keeps those lowest bits right, so the rest are masked off only once, at the end.
#include "field/binary/karatsuba.h"

static const uint64_t EVERY_FOURTH = 0x1111111111111111;

// An operand is a0 + a1 x + a2 x^2 + a3 x^3, where each "class" a0 to a3 is a polynomial in x^4. Two rounds of
// Karatsuba on the classes multiply these 9 sums of them, where the schoolbook method would take 16 products.
enum { A0, A1, A2, A3, A01, A23, A02, A13, A0123, SUMS };

typedef struct {
  uint32_t piece[2 * BLOCK_WORDS];
} class_sum;

INLINE void sum_classes(class_sum sums[SUMS], const limb *a) {
  UNROLLED
  for (int i = 0; i < BLOCK_WORDS; i++) {
    uint64_t word = a[i];
    uint64_t a0 = word & EVERY_FOURTH, a1 = word >> 1 & EVERY_FOURTH;
    uint64_t a2 = word >> 2 & EVERY_FOURTH, a3 = word >> 3 & EVERY_FOURTH;
    uint64_t values[SUMS] = {a0, a1, a2, a3, a0 ^ a1, a2 ^ a3, a0 ^ a2, a1 ^ a3, a0 ^ a1 ^ a2 ^ a3};
    UNROLLED
    for (int sum = 0; sum < SUMS; sum++)
      ((chunk *)&sums[sum])[i] = values[sum];
  }
}

static OUTLINED void class_product(uint64_t words[PIECES], const class_sum *a, const class_sum *b) {
  limb a_pieces[PIECES], b_pieces[PIECES], columns[2 * PIECES - 1];
  UNROLLED
  for (int i = 0; i < PIECES; i++) {
    a_pieces[i] = a->piece[i];
    b_pieces[i] = b->piece[i];
  }
  karatsuba(columns, a_pieces, b_pieces, PIECES);
  UNROLLED
  for (int i = 0; i < PIECES; i++) {
    limb below = limb_or_zero(columns, 2 * PIECES - 1, 2 * i - 1);
    limb above = limb_or_zero(columns, 2 * PIECES - 1, 2 * i + 1);
    words[i] = (below >> 32 ^ columns[2 * i] ^ above << 32) & EVERY_FOURTH;
  }
}

// Returns the next word of a polynomial times 1 + x^shift. The caller passes the polynomial's words from the lowest up.
INLINE uint64_t times_binomial(uint64_t word, uint64_t *previous, int shift) {
  uint64_t result = word ^ word << shift ^ *previous >> (64 - shift);
  *previous = word;
  return result;
}

INLINE void block_product(limb product[BLOCK_PRODUCT_LIMBS], const limb a[BLOCK_LIMBS], const limb b[BLOCK_LIMBS]) {
  class_sum a_sums[SUMS], b_sums[SUMS];
  uint64_t p[SUMS][PIECES];
  sum_classes(a_sums, a);
  sum_classes(b_sums, b);
  for (int sum = 0; sum < SUMS; sum++)
    class_product(p[sum], &a_sums[sum], &b_sums[sum]);

  // (1 + x^2)((1 + x)(p0 + x p1 + x^2 p2 + x^3 p3) + x p01 + x^3 p23) + (1 + x)(x^2 p02 + x^3 p13) + x^3 p0123.
  // Products are spread over every fourth bit, so a shift by less than 4 stays in its word and a sum has no carry.
  uint64_t previous[3] = {0};
  product[BLOCK_PRODUCT_LIMBS - 1] = 0;
  UNROLLED
  for (int i = 0; i < PIECES; i++) {
    uint64_t singles = p[A0][i] + 2 * p[A1][i] + 4 * p[A2][i] + 8 * p[A3][i];
    uint64_t outer = times_binomial(singles, &previous[0], 1) ^ (2 * p[A01][i] + 8 * p[A23][i]);
    product[i] = times_binomial(outer, &previous[1], 2) ^
                 times_binomial(4 * p[A02][i] + 8 * p[A13][i], &previous[2], 1) ^ 8 * p[A0123][i];
  }
}

OUTLINED void fe_mul(fe *r, const fe *a, const fe *b) {
  multiply_by_blocks(r, a, b);
}

// Moves bit i of a 32-bit piece to bit 2 i.
INLINE uint64_t spread(uint64_t piece) {
  piece = (piece | piece << 16) & 0x0000ffff0000ffff;
  piece = (piece | piece << 8) & 0x00ff00ff00ff00ff;
  piece = (piece | piece << 4) & 0x0f0f0f0f0f0f0f0f;
  piece = (piece | piece << 2) & 0x3333333333333333;
  return (piece | piece << 1) & 0x5555555555555555;
}

OUTLINED void fe_sqr(fe *r, const fe *a) {
  enum { ELEMENT_PIECES = (FIELD_BITS + 31) / 32 };
  unreduced square;
  UNROLLED
  for (int i = 0; i < ELEMENT_PIECES; i++)
    square.limb[i] = spread((uint32_t)(a->limb[i / 2] >> i % 2 * 32));
  clear_from(&square, ELEMENT_PIECES);
  reduce(r, &square);
}
