// A sum of few terms shares its doublings, by Straus's interleaving. A sum of many uses Pippenger's method, with a
// bucket for each window and each size of digit. A term goes into the buckets of all windows at once, so it need not be
// kept.
#include "multiply/sum.h"
#include "multiply/buckets.h"
#include "multiply/streams.h"
#include "multiply/tiny.h"

enum { GROUP_TERMS = 16, FEWEST_FOR_BUCKETS = 32 };

typedef struct {
  stream streams[GROUP_TERMS * PARTS];
  window_entry tables[GROUP_TERMS][PARTS * POINT_MULTIPLES];
} term_group;

_Static_assert(sizeof(term_group) <= WORKSPACE_BYTES, "the interleaved terms fit the workspace");

static point total;
static unsigned grouped;
// The width of Pippenger's windows in bits, or 0 if the terms are interleaved.
static unsigned width;

// Returns how many windows of that width a part needs, with room at the top for the carry out of the signed digits.
static unsigned windows_of(unsigned bits) {
  return part_bits() / bits + 1;
}

void sum_start(unsigned terms) {
  point_set_identity(&total);
  grouped = width = 0;
  if (terms < FEWEST_FOR_BUCKETS || group_is_tiny())
    return;
  // Adding up a bucket costs about as much as four terms.
  unsigned least = UINT32_MAX;
  for (unsigned bits = 2; windows_of(bits) << (bits - 1) <= MAX_BUCKETS; bits++) {
    unsigned cost = windows_of(bits) * (terms * PARTS + (2U << bits));
    if (cost < least)
      least = cost, width = bits;
  }
  buckets_clear();
}

static void add_group_var(void) {
  point sum;
  run_streams_var(&sum, WORKSPACE(term_group)->streams, grouped * PARTS);
  point_add_var(&total, &total, &sum);
  grouped = 0;
}

static void add_to_buckets_var(const table_entry *p, const signed_number *k) {
  unsigned length = number_length_var(&k->magnitude);
  uint32_t half = 1U << (width - 1), carry = 0;
  for (unsigned window = 0; window * width < length || carry; window++) {
    uint32_t digit = number_bits(&k->magnitude, window * width, width) + carry;
    carry = digit > half;
    uint32_t size = carry ? 2 * half - digit : digit;
    if (size > 0)
      bucket_add_var(window * half + size - 1, p, carry != (k->negative & 1));
  }
}

void sum_add_var(const affine *p, const number *k) {
  if (group_is_tiny()) {
    point product;
    multiply_binary_var(&product, p, k);
    point_add_var(&total, &total, &product);
    return;
  }
  if (width == 0) {
    term_group *group = WORKSPACE(term_group);
    split_tables(group->tables[grouped], POINT_MULTIPLES, p, fe_inv_var);
    open_streams_var(&group->streams[grouped * PARTS], k, group->tables[grouped], POINT_WIDTH);
    if (++grouped == GROUP_TERMS)
      add_group_var();
    return;
  }
  table_entry entries[PARTS];
  signed_number parts[PARTS];
  entry_from_affine(entries, p);
  extend_tables(entries, 1);
  split_scalar_short(parts, k);
  for (unsigned part = 0; part < PARTS; part++)
    add_to_buckets_var(&entries[part], &parts[part]);
}

void sum_finish_var(point *r) {
  if (width == 0) {
    add_group_var();
  } else {
    buckets_settle_var();
    // Going down from the largest size, each bucket is added to `running`, and `running` to the total. So the bucket
    // for digits of size d is counted d times.
    for (unsigned window = windows_of(width); window-- > 0;) {
      point running;
      point_set_identity(&running);
      point_double_times(&total, width);
      for (unsigned size = 1U << (width - 1); size-- > 0;) {
        add_bucket_var(&running, (window << (width - 1)) + size);
        point_add_var(&total, &total, &running);
      }
    }
  }
  *r = total;
}
