#include "multiply/buckets.h"

// An entry is 0 if its bucket is empty. With AFFINE_SUMS it is otherwise the number of the last batch that changed the
// bucket, or UINT32_MAX if none has, so that no batch changes a bucket twice.
static uint32_t last_batch[MAX_BUCKETS];

#ifdef AFFINE_SUMS

// Chord-and-tangent sums stay affine, at about half the cost of a mixed addition.
#include "group/affine_batch.h"

void buckets_clear(void) {
  memset(last_batch, 0, sizeof last_batch);
  affine_batch_reset();
}

void bucket_add_var(unsigned index, const table_entry *p, bool subtract) {
  bucket *sum = &WORKSPACE(bucket)[index];
  if (last_batch[index] == 0) {
    affine_negate_if(sum, choice_from_bit(subtract), p);
    last_batch[index] = UINT32_MAX;
    return;
  }
  if (last_batch[index] == affine_batch_number)
    affine_batch_finish_var();
  if (!affine_batch_add_var(sum, p, subtract)) {
    // The points are equal or opposite. The order is odd, so they are not both.
    if (fe_equal_var(&sum->y, &p->y) == subtract) {
      last_batch[index] = 0;
      return;
    }
    affine_batch_double_var(sum);
  }
  last_batch[index] = affine_batch_number;
}

void buckets_settle_var(void) {
  affine_batch_finish_var();
}

void add_bucket_var(point *r, unsigned index) {
  if (last_batch[index])
    point_add_mixed_var(r, r, &WORKSPACE(bucket)[index]);
}

#else

#include "multiply/odd_digits.h"

void buckets_clear(void) {
  memset(last_batch, 0, sizeof last_batch);
}

void bucket_add_var(unsigned index, const table_entry *p, bool subtract) {
  bucket *sum = &WORKSPACE(bucket)[index];
  if (last_batch[index] == 0)
    point_set_identity(sum);
  last_batch[index] = 1;
  add_digit_var(sum, p, (odd_digit){0, choice_from_bit(subtract)});
}

void buckets_settle_var(void) {}

void add_bucket_var(point *r, unsigned index) {
  if (last_batch[index])
    point_add_var(r, r, &WORKSPACE(bucket)[index]);
}

#endif
