// RFC 9380, in constant time. The message is fed between the first two calls, as for a signature.
#include "exports/message.h"
#include "exports/points.h"
#include "group/map.h"
#include "protocol/expand_message.h"

void start_expansion(hash_algorithm algorithm) {
  expansion_start(message_hash(), algorithm);
}

// With the message's last `length` bytes, and the tag in `entropy`. Leaves `count` bytes in `secret`. The last two
// arguments are below 256.
void finish_expansion(unsigned length, unsigned tag_length, unsigned count) {
  absorb_message(FLAG_MESSAGE_CONTINUES, length);
  expansion_finish(io.secret, (uint8_t)count, message_hash(), io.entropy, (uint8_t)tag_length);
}

// Big-endian bytes modulo p. Each half of them is shorter than p.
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

// From one run of `length` bytes in `secret`, or two. The sum of their points, with the cofactor cleared, is left in
// `key`.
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
