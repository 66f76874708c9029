// Sums of public points. Between additions JavaScript keeps a point as it lies here, which takes no inversion.
#include "exports/calls.h"
#include "group/encoding.h"
#include "multiply/odd_digits.h"
#include "multiply/sum.h"

typedef point __attribute__((may_alias)) slot_point;

_Static_assert(sizeof(point) <= sizeof io.key, "a point fits a slot");

// `key` ± `second_key`, into `result`. Each is a point, or a record that is not the identity's. Returns the size of a
// point, or 0 for the identity.
size_t add_points_var(bool first_is_record, bool second_is_record, bool subtract) {
  slot_point *sum = (slot_point *)io.result, *addend = (slot_point *)io.second_key;
  affine p;
  *sum = *(const slot_point *)io.key;
  if (first_is_record) {
    record_read(&p, io.key);
    point_from_affine(sum, &p);
  }
  if (second_is_record) {
    record_read(&p, io.second_key);
    add_digit_var(sum, &p, (odd_digit){0, choice_from_bit(subtract)});
  } else {
    if (subtract)
      point_negate(addend);
    point_add_var(sum, sum, addend);
  }
  return point_is_identity_var(sum) ? 0 : sizeof(point);
}

// From the point in `key`, into `result`.
void record_of_point_var(void) {
  record_write_var(io.result, (const slot_point *)io.key);
}

void start_terms(unsigned count) {
  sum_start(count);
}

// A term in `message` is a number, and then a record in `record_bytes`, a multiple of 8.
void add_terms_var(unsigned count, unsigned record_bytes) {
  for (const uint8_t *term = io.message; count > 0; count--, term += sizeof(number) + record_bytes) {
    affine p;
    record_read(&p, term + sizeof(number));
    sum_add_var(&p, (const number *)term);
  }
}

// Leaves a record in `result`.
void finish_terms_var(void) {
  point sum;
  sum_finish_var(&sum);
  record_write_var(io.result, &sum);
}
