// Public scalars: every part of every scalar in its own width-w NAF, over one chain of doublings.
#include "multiply/interleaved.h"
#include "multiply/naf.h"
#include "multiply/tiny.h"

enum { BASE_WIDTH = 8, POINT_WIDTH = FIELD_BITS > 400 ? 6 : 5, POINT_MULTIPLES = 1 << (POINT_WIDTH - 2) };

typedef struct {
  int8_t digits[NAF_DIGITS];
  const affine *table;
  mask negative;
} stream;

// Returns the longer of `length` and the new streams.
static OUTLINED unsigned open_streams_var(stream streams[PARTS], const number *k, const affine *tables, unsigned width,
                                          unsigned length) {
  odd_scalar parts[PARTS];
  split_scalar(parts, k);
  for (unsigned part = 0; part < PARTS; part++) {
    unsigned digits = recode_naf_var(streams[part].digits, &parts[part].magnitude, width);
    streams[part].table = tables + (part << (width - 2));
    streams[part].negative = parts[part].negative;
    length = digits > length ? digits : length;
  }
  return length;
}

// u may be null.
static OUTLINED void interleave_var(point *r, const number *u, const affine *p, const number *v) {
  if (group_is_tiny()) {
    multiply_binary_var(r, p, v);
    for (uint32_t i = 0; u && i < u->word[0]; i++)
      point_add_affine_var(r, r, &base_point);
    return;
  }
  affine tables[PARTS * POINT_MULTIPLES];
  stream streams[2 * PARTS];
  split_tables(tables, POINT_MULTIPLES, p);
  unsigned length = open_streams_var(streams, v, tables, POINT_WIDTH, 0);
  if (u)
    length = open_streams_var(streams + PARTS, u, base_multiples, BASE_WIDTH, length);

  *r = (point){0};
  while (length-- > 0) {
    point_double(r, r);
    for (const stream *s = streams; s < streams + (u ? 2 * PARTS : PARTS); s++) {
      int8_t digit = s->digits[length];
      if (digit)
        add_digit_var(r, s->table,
                      digit > 0 ? (odd_digit){digit / 2, s->negative} : (odd_digit){-digit / 2, ~s->negative});
    }
  }
}

void multiply_point_var(point *r, const affine *p, const number *k) {
  interleave_var(r, NULL, p, k);
}

void multiply_double_var(point *r, const number *u, const affine *p, const number *v) {
  interleave_var(r, u, p, v);
}
