// The two methods that López and Dahab name and do not time. Like theirs, both are unrolled on 32-bit words, with the
// polynomial compiled in, and index memory by their operands.
#define WORD_BITS 32
#include "lab/comb/loops.h"
#include "lab/comb/words.h"
#include "lab/methods/byte_products.h"

_Static_assert(ELEMENT_WORDS == 6, "Karatsuba's halves have three words");

// By 4-bit windows of b, on 16 multiples of a.
typedef uint64_t word_multiples[16];

static OUTLINED uint64_t windowed_product(word a, word b) {
  word_multiples multiple;
  uint64_t product = 0;
  UNROLLED
  for (uint64_t u = 0; u < 16; u++)
    multiple[u] = u < 2 ? u * a : u % 2 ? multiple[u - 1] ^ a : multiple[u / 2] << 1;
  UNROLLED
  for (int bit = 0; bit < WORD_BITS; bit += 4)
    product ^= multiple[b >> bit & 15] << bit;
  return product;
}

// Six word products for three words: one for each word and each pair. Columns are 64 bits wide, 32 bits apart.
INLINE void multiply_three(uint64_t column[5], const word a[3], const word b[3]) {
  uint64_t own[3];
  UNROLLED
  for (int i = 0; i < 3; i++)
    own[i] = windowed_product(a[i], b[i]);
  column[0] = own[0];
  column[1] = windowed_product(a[0] ^ a[1], b[0] ^ b[1]) ^ own[0] ^ own[1];
  column[2] = windowed_product(a[0] ^ a[2], b[0] ^ b[2]) ^ own[0] ^ own[1] ^ own[2];
  column[3] = windowed_product(a[1] ^ a[2], b[1] ^ b[2]) ^ own[1] ^ own[2];
  column[4] = own[2];
}

INLINE void add_column(word *t, uint64_t column) {
  t[0] ^= (word)column;
  t[1] ^= (word)(column >> 32);
}

// 18 word products, where the schoolbook takes 36, and then Algorithm 2.
INLINE void karatsuba_var(fe *r, const fe *a, const fe *b) {
  word a_sum[3], b_sum[3], t[2 * ELEMENT_WORDS];
  uint64_t low[5], high[5], middle[5];
  UNROLLED
  for (int i = 0; i < 3; i++) {
    a_sum[i] = words_of(a)[i] ^ words_of(a)[3 + i];
    b_sum[i] = words_of(b)[i] ^ words_of(b)[3 + i];
  }
  multiply_three(low, words_of(a), words_of(b));
  multiply_three(high, words_of(a) + 3, words_of(b) + 3);
  multiply_three(middle, a_sum, b_sum);
  copy_words(t, 2 * ELEMENT_WORDS, NULL, 0);
  UNROLLED
  for (int i = 0; i < 5; i++) {
    add_column(&t[i], low[i]);
    add_column(&t[3 + i], middle[i] ^ low[i] ^ high[i]);
    add_column(&t[6 + i], high[i]);
  }
  reduce_words(r, t);
}

// low / f modulo x^32. With f = 1 + g, that is low (1 + g) (1 + g^2) (1 + g^4) and so on, each factor as sparse as f.
INLINE word divide_by_polynomial(word low) {
  UNROLLED
  for (unsigned power = 1; power < WORD_BITS; power *= 2) {
    word before = low;
    UNROLLED
    for (int term = 0; term < MIDDLE_TERMS; term++)
      if (field.middle[term] && field.middle[term] * power < WORD_BITS)
        low ^= before << field.middle[term] * power;
  }
  return low;
}

INLINE int bytes_in_word(int index) {
  return index < ELEMENT_WORDS - 1 ? 4 : (DEGREE % WORD_BITS + 7) / 8;
}

// Koç and Acar, "Montgomery Multiplication in GF(2^k)" (1998): r = a b / x^(32 s), a word of a at a time. Products by f
// take a few shifts and not the table, since Algorithm 2 also gains from a sparse f.
INLINE void koc_acar_var(fe *r, const fe *a, const fe *b) {
  word t[2 * ELEMENT_WORDS];
  require_table();
  copy_words(t, 2 * ELEMENT_WORDS, NULL, 0);
  UNROLLED
  for (int i = 0; i < ELEMENT_WORDS; i++) {
    UNROLLED
    for (int j = 0; j < ELEMENT_WORDS; j++)
      add_column(&t[i + j], product_of_bytes(words_of(a)[i], bytes_in_word(i), words_of(b)[j], bytes_in_word(j)));
    word quotient = divide_by_polynomial(t[i]);
    add_times_lower_terms(t, quotient, WORD_BITS, i * WORD_BITS);
    add_column(&t[i + ELEMENT_WORDS - 1], (uint64_t)quotient << DEGREE % WORD_BITS);
  }
  store_words(r, t + ELEMENT_WORDS);
}

COMB_LOOP(loop_karatsuba, karatsuba_var)
COMB_LOOP(loop_koc_acar, koc_acar_var)
TABLE_BYTES(karatsuba, sizeof(word_multiples))
TABLE_BYTES(koc_acar, sizeof byte_product)
