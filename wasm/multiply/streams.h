// Multiplication by public scalars. A "stream" is one part of one scalar (see split.h) in width-w non-adjacent form,
// with the table of its point. All the streams of a sum share one chain of doublings.
#pragma once

#include "multiply/naf.h"
#include "multiply/window_tables.h"

enum { BASE_WIDTH = 8, POINT_WIDTH = FIELD_BITS > 400 ? 6 : 5, POINT_MULTIPLES = 1 << (POINT_WIDTH - 2) };

typedef struct {
  int8_t digits[NAF_DIGITS];
  unsigned length;
  const window_entry *table;
  choice negative;
} stream;

// `table` has 2^(width - 2) odd multiples.
void open_stream_var(stream *s, const signed_number *k, const window_entry *table, unsigned width);
// `tables` are from split_tables, with 2^(width - 2) entries each.
void open_streams_var(stream streams[PARTS], const number *k, const window_entry *tables, unsigned width);
unsigned longest_stream(const stream *streams, unsigned count);
// r = the sum of all the streams.
void run_streams_var(point *r, const stream *streams, unsigned count);

// Returns the stream's digit at that position, which must not be zero, with the stream's sign applied.
INLINE odd_digit digit_of_var(const stream *s, unsigned position) {
  int8_t digit = s->digits[position];
  return digit > 0 ? (odd_digit){digit / 2, s->negative} : (odd_digit){-digit / 2, ~s->negative};
}
