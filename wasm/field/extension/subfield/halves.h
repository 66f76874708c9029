// Eight 16-bit lanes as two halves of four 32-bit ones. The including header has defined half_column, add_dot,
// reduce_half and join_halves.
#pragma once

typedef v128_t factor; // signed

typedef struct {
  half_column half[2];
} column;

INLINE v128_t interleave(factor first, factor second, int half) {
  return half ? wasm_i16x8_shuffle(first, second, 4, 12, 5, 13, 6, 14, 7, 15)
              : wasm_i16x8_shuffle(first, second, 0, 8, 1, 9, 2, 10, 3, 11);
}

INLINE void add_product(column *sum, factor x, factor y) {
  UNROLLED
  for (int half = 0; half < 2; half++)
    add_dot(&sum->half[half], interleave(x, (factor){0}, half), interleave(y, y, half));
}

INLINE coefficient reduce_column(column sum) {
  return join_halves(reduce_half(sum.half[0]), reduce_half(sum.half[1]));
}
