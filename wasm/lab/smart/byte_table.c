// Products and squares in characteristic two from a 256 x 256 table of byte products, with Karatsuba above one word.
#include "field/field.h"
#include "lab/methods/byte_products.h"
#include "lab/smart/words.h"

EXPORT size_t field_table_bytes(void) {
  return sizeof byte_product;
}

INLINE uint64_t word_product(uint32_t a, uint32_t b) {
  return product_of_bytes(a, 4, b, 4);
}

// Karatsuba on up to three words at once: a product for each word and each pair of words.
static void multiply_short(uint32_t *r, const uint32_t *a, const uint32_t *b, unsigned count) {
  uint64_t own[3], column[5] = {0};
  for (unsigned i = 0; i < count; i++) {
    own[i] = word_product(a[i], b[i]);
    column[2 * i] = own[i];
    for (unsigned j = 0; j < i; j++)
      column[i + j] ^= word_product(a[i] ^ a[j], b[i] ^ b[j]) ^ own[i] ^ own[j];
  }
  uint32_t carried = 0;
  for (unsigned i = 0; i < 2 * count - 1; i++) {
    r[i] = (uint32_t)column[i] ^ carried;
    carried = (uint32_t)(column[i] >> 32);
  }
  r[2 * count - 1] = carried;
}

// r gets 2 count words. Six words take 18 word products. Recurses at most twice.
// NOLINTNEXTLINE(misc-no-recursion)
static void multiply(uint32_t *r, const uint32_t *a, const uint32_t *b, unsigned count) {
  if (count <= 3) {
    multiply_short(r, a, b, count);
    return;
  }
  unsigned low = (count + 1) / 2, high = count - low;
  uint32_t a_sum[NUMBER_WORDS / 2], b_sum[NUMBER_WORDS / 2], middle[NUMBER_WORDS];
  for (unsigned i = 0; i < low; i++) {
    a_sum[i] = a[i] ^ (i < high ? a[low + i] : 0);
    b_sum[i] = b[i] ^ (i < high ? b[low + i] : 0);
  }
  multiply(r, a, b, low);
  multiply(r + 2 * low, a + low, b + low, high);
  multiply(middle, a_sum, b_sum, low);
  words_xor(middle, middle, r, 2 * low);
  words_xor(middle, middle, r + 2 * low, 2 * high);
  words_xor(r + low, r + low, middle, 2 * low);
}

// Replaces the bits of a word that lie at x^degree or above, given as `high`, with their multiples of f's lower terms.
INLINE void fold_word(uint32_t *word, uint32_t high, unsigned lower_terms) {
  *word ^= high;
  UNROLLED
  for (unsigned i = 0; i < lower_terms; i++) {
    uint64_t shifted = (uint64_t)high << field.term[i].bits_up;
    uint32_t *place = word - field.term[i].words_down;
    place[0] ^= (uint32_t)shifted;
    place[1] ^= (uint32_t)(shifted >> 32);
  }
}

// Reduces a word at a time, from the top. A word needs folding again only if the exponents of f's two highest terms are
// within 32 of each other.
INLINE void reduce_by(fe *r, uint32_t *product, unsigned lower_terms) {
  unsigned words = field.words;
  uint32_t *top = &product[words - 1], high_bits = ~0U << field.degree % 32;
  for (uint32_t *word = top + words; word > top; word--) {
    do
      fold_word(word, *word, lower_terms);
    while (*word);
  }
  do
    fold_word(top, *top & high_bits, lower_terms);
  while (*top & high_bits);
  words_copy(r->word, product, words);
}

// The last fold can add zeros to the word before the product's first, so there is a spare one.
typedef uint32_t product_space[1 + 2 * NUMBER_WORDS];

static void reduce(fe *r, product_space space) {
  space[0] = 0;
  if (field.lower_terms == 2)
    reduce_by(r, space + 1, 2);
  else
    reduce_by(r, space + 1, 4);
}

OUTLINED void fe_mul(fe *r, const fe *a, const fe *b) {
  product_space space;
  uint32_t *product = space + 1;
  require_table();
  multiply(product, a->word, b->word, field.words);
  reduce(r, space);
}

INLINE uint32_t square_of_half(uint32_t half) {
  return byte_product[half & 255][half & 255] | (uint32_t)byte_product[half >> 8][half >> 8] << 16;
}

OUTLINED void fe_sqr(fe *r, const fe *a) {
  product_space space;
  uint32_t *product = space + 1;
  require_table();
  for (unsigned i = 0; i < field.words; i++) {
    product[2 * i] = square_of_half(a->word[i] & 0xffff);
    product[2 * i + 1] = square_of_half(a->word[i] >> 16);
  }
  reduce(r, space);
}
