#include "multiply/glv.h"

// halves[0] + 2^NUMBER_BITS halves[1] = a b.
static OUTLINED void wide_product(number halves[2], const number *a, const number *b) {
  uint32_t words[2 * NUMBER_WORDS] = {0};
  for (int i = 0; i < NUMBER_WORDS; i++) {
    uint64_t sum = 0;
    for (int j = 0; j < NUMBER_WORDS; j++) {
      sum = (sum >> 32) + (uint64_t)a->word[i] * b->word[j] + words[i + j];
      words[i + j] = (uint32_t)sum;
    }
    words[i + NUMBER_WORDS] = (uint32_t)(sum >> 32);
  }
  memcpy(halves, words, sizeof words);
}

// parts = (k, 0) - steps[0] basis[0] - steps[1] basis[1]. The result is short, so the products' low halves suffice.
static void subtract_lattice_point(signed_number parts[2], const number *k, const number steps[2]) {
  static const number zero;
  for (int part = 0; part < 2; part++) {
    number product[2], negated;
    number value = part == 0 ? *k : zero;
    for (int i = 0; i < 2; i++) {
      wide_product(product, &steps[i], &glv.basis[i][part]);
      number_sub(&value, &value, &product[0]);
    }
    parts[part].negative = choice_from_bit(value.word[NUMBER_WORDS - 1] >> 31);
    number_sub(&negated, &zero, &value);
    number_select(&parts[part].magnitude, parts[part].negative, &negated, &value);
  }
}

// The basis has determinant ±n, which is odd, so exactly one choice of the steps' parities makes both parts odd.
// Each step is then less than 2 from the true coordinate, which part_bits allows for.
void glv_split_odd(signed_number parts[2], const number *k) {
  number steps[2], product[2];
  for (int i = 0; i < 2; i++) {
    const number *other = glv.basis[1 - i];
    uint32_t parity = (other[1].word[0] & ~k->word[0]) ^ other[0].word[0];
    wide_product(product, k, &glv.reciprocal[i]);
    number_add(&steps[i], &product[1], &(number){{(product[1].word[0] ^ parity) & 1}});
  }
  subtract_lattice_point(parts, k, steps);
}

void glv_split_nearest(signed_number parts[2], const number *k) {
  number steps[2], product[2];
  for (int i = 0; i < 2; i++) {
    wide_product(product, k, &glv.reciprocal[i]);
    number_add(&steps[i], &product[1], &(number){{product[0].word[NUMBER_WORDS - 1] >> 31}});
  }
  subtract_lattice_point(parts, k, steps);
}

void glv_map(table_entry *images, const table_entry *points, unsigned count) {
  fe beta;
  fe_load_each_lane(&beta, &glv.beta);
  for (unsigned i = 0; i < count; i++) {
    fe_mul(&images[i].x, &points[i].x, &beta);
    images[i].y = points[i].y;
  }
}
