// Koyama and Tsuruoka's signed binary form, under sliding windows. It complements each stretch that is mostly ones,
// which leaves longer runs of zeros than the NAF has.
#include "lab/multiply/paper_methods.h"

enum { THRESHOLD = 3 };

// Sets a bit where each segment starts, on a one, and where it ends, on a zero.
static void mark_segments(uint32_t marks[SIGNED_WORDS], const number *k) {
  // Follow the running count of ones minus zeros. `turn` is the place of its last minimum outside a segment, or of its
  // last maximum inside one, and `distance` is how far it has moved since. A tie keeps the earlier place, because the
  // later one would shorten the average run of zeros from 1.5 to about 1.4.
  unsigned length = number_length_var(k), turn = 0;
  uint32_t inside = 0;
  int distance = 0;
  for (unsigned i = 0; i < length; i++) {
    distance += 2 * (int)((k->word[i / 32] >> i % 32 & 1) ^ inside) - 1;
    if (distance == THRESHOLD) {
      marks[turn / 32] |= 1U << turn % 32;
      inside ^= 1;
      distance = -1;
    }
    // This uses a mask because a branch here could not be predicted.
    choice turns = (uint32_t)(distance >> 31);
    turn = select_word(turns, i + 1, turn);
    distance &= (int)~turns;
  }
  marks[length / 32] |= inside << length % 32;
}

// A segment becomes -1 at its start, then each bit less one, then +1 at its end.
void recode_koyama_tsuruoka_var(recoding *r, const number *k, unsigned width) {
  uint32_t marks[SIGNED_WORDS] = {0}, inside = 0;
  signed_bits form = {0};
  mark_segments(marks, k);
  for (unsigned i = 0; i < SIGNED_WORDS; i++) {
    // A bit is inside when an odd number of marks lie at it or below.
    inside = marks[i] ^ inside >> 31;
    UNROLLED
    for (int shift = 1; shift < 32; shift *= 2)
      inside ^= inside << shift;
    uint32_t bits = word_or_zero(k, i);
    form.plus[i] = (bits & ~inside) | (~bits & marks[i]);
    form.minus[i] = (~bits & inside) | (bits & marks[i]);
  }
  slide_windows_var(r, &form, width);
}

void multiply_koyama_tsuruoka_var(point *r, const affine *p, const number *k, unsigned width) {
  recoding windows;
  recode_koyama_tsuruoka_var(&windows, k, width);
  multiply_windows_var(r, p, &windows);
}
