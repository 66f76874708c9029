// Hashing to a curve by RFC 9380, in constant time. A message that is longer than its slot goes through absorb_message
// between start_expansion and finish_expansion.
#include "exports/message.h"
#include "exports/points.h"
#include "group/map.h"
#include "protocol/expand_message.h"

// Starts expand_message_xmd, with its running hash in `hash`.
void start_expansion(hash_algorithm algorithm) {
  expansion_start(message_hash(), algorithm);
}

// Finishes the expansion in `hash`. Reads the message's last `length` bytes from `message` and the domain separation
// tag from `entropy`, and writes `count` uniform bytes to `secret`. `tag_length` and `count` are below 256.
void finish_expansion(unsigned length, unsigned tag_length, unsigned count) {
  absorb_message(FLAG_MESSAGE_CONTINUES, length);
  expansion_finish(io.secret, (uint8_t)count, message_hash(), io.entropy, (uint8_t)tag_length);
}

// Reduces a big-endian integer modulo p. Each half of its bytes must be shorter than p, so that fe_load can take it.
static void reduce_to_field(fe *r, const uint8_t *bytes, unsigned length) {
  unsigned half = length / 2;
  number value = {0};
  fe part;
  value.word[half / 4] = 1U << 8 * (half % 4);
  fe_load(r, &value);
  number_from_bytes(&value, bytes, half);
  fe_load(&part, &value);
  fe_mul(r, r, &part);
  number_from_bytes(&value, bytes + half, half);
  fe_load(&part, &value);
  fe_combine_small(r, 1, r, 1, &part);
}

// Reads `count` strings of `length` bytes from `secret`, for a count of 1 or 2, and maps each to a point. Writes the
// sum of the points, with the cofactor cleared, to `key`.
void map_to_curve(unsigned count, unsigned length) {
  fe elements[2];
  point points[2];
  for (unsigned i = 0; i < count; i++)
    reduce_to_field(&elements[i], io.secret + i * length, length);
  points_from_elements(points, elements, count);
  if (count == 2)
    point_add_complete(&points[0], &points[0], &points[1]);
  // Each of these curves has a power of two for its cofactor.
  point_double_times(&points[0], number_length_var(&curve.cofactor) - 1);
  *FIRST_POINT = points[0];
}
