#include "multiply/interleaved.h"
#include "multiply/streams.h"
#include "multiply/tiny.h"

void open_stream_var(stream *s, const signed_number *k, const window_entry *table, unsigned width) {
  s->length = recode_naf_var(s->digits, &k->magnitude, width);
  s->table = table;
  s->negative = k->negative;
}

OUTLINED void open_streams_var(stream streams[PARTS], const number *k, const window_entry *tables, unsigned width) {
  signed_number parts[PARTS];
  split_scalar_short(parts, k);
  for (unsigned part = 0; part < PARTS; part++)
    open_stream_var(&streams[part], &parts[part], tables + (part << (width - 2)), width);
}

OUTLINED unsigned longest_stream(const stream *streams, unsigned count) {
  unsigned length = 0;
  for (const stream *s = streams; s < streams + count; s++)
    length = s->length > length ? s->length : length;
  return length;
}

OUTLINED void run_streams_var(point *r, const stream *streams, unsigned count) {
  unsigned position = longest_stream(streams, count);
  unsigned reached = position > 0 ? position - 1 : 0;
  point_set_identity(r);
  while (position-- > 0) {
    for (const stream *s = streams; s < streams + count; s++) {
      if (s->digits[position] == 0)
        continue;
      point_double_times(r, reached - position);
      reached = position;
      add_window_var(r, s->table, digit_of_var(s, position));
    }
  }
  point_double_times(r, reached);
}

// r = u G + v p, or v p alone if u is null.
static OUTLINED void interleave_var(point *r, const number *u, const affine *p, const number *v) {
  if (group_is_tiny()) {
    table_entry base;
    entry_from_affine(&base, &base_point);
    multiply_binary_var(r, p, v);
    for (uint32_t i = 0; u && i < u->word[0]; i++)
      point_add_mixed_var(r, r, &base);
    return;
  }
  window_entry tables[PARTS * POINT_MULTIPLES];
  stream streams[2 * PARTS];
  split_tables(tables, POINT_MULTIPLES, p, fe_inv_var);
  open_streams_var(streams, v, tables, POINT_WIDTH);
  if (u)
    open_streams_var(streams + PARTS, u, base_multiples, BASE_WIDTH);
  run_streams_var(r, streams, u ? 2 * PARTS : PARTS);
}

void multiply_naf_point_var(point *r, const affine *p, const number *k) {
  interleave_var(r, NULL, p, k);
}

void multiply_naf_double_var(point *r, const number *u, const affine *p, const number *v) {
  interleave_var(r, u, p, v);
}
