// Products and squares in characteristic two from a 256 x 256 table of byte products, with Karatsuba above one word.
#include "field/field.h"
#include "lab/smart/words.h"

static uint16_t byte_product[256][256];

static OUTLINED void fill_table(void) {
  for (unsigned a = 0; a < 256; a++)
    for (unsigned b = 1; b < 256; b++)
      byte_product[a][b] = (uint16_t)(byte_product[a][b / 2] << 1 ^ (b & 1 ? a : 0));
}

INLINE void require_table(void) {
  if (!byte_product[1][1])
    fill_table();
}

// 16 look-ups.
INLINE uint64_t word_product(uint32_t a, uint32_t b) {
  uint64_t product = 0;
  UNROLLED
  for (int i = 0; i < 32; i += 8) {
    const uint16_t *row = byte_product[a >> i & 255];
    // The even bytes' products do not overlap, and nor do the odd bytes'.
    uint32_t even = row[b & 255] | (uint32_t)row[b >> 16 & 255] << 16;
    uint32_t odd = row[b >> 8 & 255] | (uint32_t)row[b >> 24] << 16;
    product ^= (even ^ (uint64_t)odd << 8) << i;
  }
  return product;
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

// Adds word x^position (f - x^degree) / x^degree.
INLINE void fold_word(uint32_t *product, uint32_t word, unsigned position) {
  for (unsigned i = 0; i < field.lower_terms; i++) {
    unsigned place = position - field.degree + field.exponent[i];
    uint64_t shifted = (uint64_t)word << place % 32;
    product[place / 32] ^= (uint32_t)shifted;
    product[place / 32 + 1] ^= (uint32_t)(shifted >> 32);
  }
}

// A word at a time from the top. A word needs another turn only if f's second term is within 32 of its first.
static void reduce(fe *r, uint32_t *product) {
  unsigned top = field.words - 1, top_bits = field.degree % 32;
  for (unsigned i = 2 * top + 1; i > top; i--) {
    for (uint32_t word = product[i]; word; word = product[i]) {
      product[i] = 0;
      fold_word(product, word, 32 * i);
    }
  }
  for (uint32_t word = product[top] >> top_bits; word; word = product[top] >> top_bits) {
    product[top] ^= word << top_bits;
    fold_word(product, word, field.degree);
  }
  for (unsigned i = 0; i <= top; i++)
    r->word[i] = product[i];
}

OUTLINED void fe_mul(fe *r, const fe *a, const fe *b) {
  uint32_t product[2 * NUMBER_WORDS];
  require_table();
  multiply(product, a->word, b->word, field.words);
  reduce(r, product);
}

INLINE uint32_t square_of_half(uint32_t half) {
  return byte_product[half & 255][half & 255] | (uint32_t)byte_product[half >> 8][half >> 8] << 16;
}

OUTLINED void fe_sqr(fe *r, const fe *a) {
  uint32_t product[2 * NUMBER_WORDS];
  require_table();
  for (unsigned i = 0; i < field.words; i++) {
    product[2 * i] = square_of_half(a->word[i] & 0xffff);
    product[2 * i + 1] = square_of_half(a->word[i] >> 16);
  }
  reduce(r, product);
}
