// Sums of secret multiples of secret points, in constant time. terms.h says how the terms are passed.
#include "exports/terms.h"
#include "multiply/any_point.h"
#include "multiply/fixed_window.h"
#include "multiply/tiny.h"

// The terms' tables are kept in `message`, after the points, because slots are wiped and the stack is too small.
enum {
  TERM_ENTRIES = PARTS * WINDOW_ENTRIES,
  FITTING_TERMS = (sizeof io.message - TERMS_POINT_BYTES) / (TERM_ENTRIES * sizeof(window_entry)),
  MOST_TERMS = FITTING_TERMS < 12 ? FITTING_TERMS : 12,
};

// Terms that share their doublings need complete additions, which cost twice as much as the usual ones on a
// chord-and-tangent curve. Sharing is therefore a loss where an endomorphism already saves half or all of the
// doublings.
INLINE bool sharing_pays(void) {
#if defined(GLV_CONSTANTS) || defined(KOBLITZ_MU)
  return false;
#else
  return !group_is_tiny();
#endif
}

// Returns the most terms that one call of add_terms takes, or 0 if it is faster to multiply them one by one.
unsigned terms_at_once(void) {
  return sharing_pays() ? MOST_TERMS : 0;
}

// Adds `count` terms, from `message` and `entropy`, to the point in `key`, and overwrites `message` after the points.
// Returns `count`. If a scalar is not below n, it adds nothing and returns that scalar's index.
unsigned add_terms(unsigned count) {
  typedef window_entry __attribute__((may_alias)) slot_entry;
  slot_entry *tables = (slot_entry *)(io.message + TERMS_POINT_BYTES);
  number scalars[MOST_TERMS];
  signed_number parts[MOST_TERMS * PARTS];
  point sum;
  if (!sharing_pays())
    return 0;
  unsigned good = read_scalars(scalars, count);
  if (good < count)
    return good;
  for (unsigned i = 0; i < count; i++) {
    prepared_term term;
    term_prepare(&term, &TERM_POINTS[i], &scalars[i], true);
    term_correct(FIRST_POINT, &term);
    split_multiples(&tables[i * TERM_ENTRIES], WINDOW_ENTRIES, &term.p, fe_inv);
    split_scalar(&parts[i * PARTS], &term.k);
  }
  walk_windows(&sum, tables, parts, count * PARTS);
  point_add_complete(FIRST_POINT, FIRST_POINT, &sum);
  return count;
}
