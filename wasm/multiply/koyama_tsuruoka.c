// Koyama and Tsuruoka's signed binary form, under sliding windows. It complements each stretch that is mostly ones,
// which leaves longer runs of zeros than the NAF has.
#include "multiply/paper_methods.h"

enum { THRESHOLD = 3 };

// The bits from `start`, a one, up to `end`, a zero, become -1, then each bit less one, then +1 at `end`.
static void complement_segment(recoding *r, unsigned start, unsigned end) {
  r->digit[start] = -1;
  for (unsigned i = start + 1; i < end; i++)
    r->digit[i]--;
  r->digit[end] = 1;
}

void recode_koyama_tsuruoka_var(recoding *r, const number *k, unsigned width) {
  recode_binary_var(r, k);
  bool inside = false;
  // Ones minus zeros has moved `distance` from its last turn: its minimum outside a segment, its maximum inside.
  // A tie keeps the earlier turn. The later one would shorten the average interval from 1.5 to about 1.4.
  unsigned start = 0, turn = 0;
  int distance = 0;
  for (unsigned i = 0; i < r->length; i++) {
    distance += r->digit[i] != inside ? 1 : -1;
    if (distance == THRESHOLD) {
      if (inside)
        complement_segment(r, start, turn);
      start = turn;
      inside = !inside;
    }
    if (distance == THRESHOLD || distance < 0) {
      distance = 0;
      turn = i + 1;
    }
  }
  if (inside)
    complement_segment(r, start, r->length++);
  slide_windows_var(r, width);
}

void multiply_koyama_tsuruoka_var(point *r, const affine *p, const number *k) {
  recoding windows;
  recode_koyama_tsuruoka_var(&windows, k, PAPER_WINDOW_WIDTH);
  multiply_windows_var(r, p, &windows);
}
