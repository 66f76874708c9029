#include "lab/smart/euclid.h"
#include "lab/smart/words.h"

// Each row keeps quotient b = remainder a, modulo field.modulus.
typedef struct {
  fe remainder, quotient;
} row;

void divide_var(fe *r, const fe *a, const fe *b) {
  unsigned words = field.words;
  if (fe_is_zero_var(b)) {
    *r = *b;
    return;
  }
  row rows[2] = {{*b, *a}, {field.modulus, {0}}};
  row *u = &rows[0], *v = &rows[1]; // v's remainder is always odd
  for (;;) {
    while (!(u->remainder.word[0] & 1)) {
      words_halve(u->remainder.word, 0, words);
      euclid_halve(&u->quotient);
    }
    if (words_equal(u->remainder.word, 1, words))
      break;
    if (words_are_below(u->remainder.word, v->remainder.word, words)) {
      row *smaller = u;
      u = v;
      v = smaller;
    }
    euclid_subtract(&u->remainder, &v->remainder);
    fe_sub(&u->quotient, &u->quotient, &v->quotient);
  }
  *r = u->quotient;
}
