// Reads one table entry at a secret index. It reads every entry, a few words of each in one pass, so that the words
// selected so far stay in registers. No shift count depends on the index, because on 32-bit ARM, V8 branches on the
// count of a 64-bit shift.
#include "multiply/odd_digits.h"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

enum { PIECE_BYTES = 16, MOST_PIECES = 10 };
typedef uint64_t __attribute__((vector_size(16), may_alias, aligned(4))) piece;

// `turns` starts at the index and counts down. take_turn returns all ones when it is 0, at the wanted entry.
INLINE piece start_turns(uint32_t index) {
  return (piece)wasm_u32x4_splat(index);
}

INLINE piece take_turn(piece *turns) {
  piece wanted = (piece)wasm_i32x4_eq((v128_t)*turns, wasm_i32x4_splat(0));
  *turns = (piece)wasm_i32x4_sub((v128_t)*turns, wasm_i32x4_splat(1));
  return wanted;
}

#else

enum { PIECE_BYTES = 8, MOST_PIECES = 6 };
typedef chunk piece;

// `turns` has one bit set, `index` places below the top. take_turn shifts it up, and returns all ones when it is at the
// top, at the wanted entry.
static OUTLINED piece start_turns(uint32_t index) {
  uint64_t turns = 1ULL << 63;
  UNROLLED
  for (int bit = 0; bit < 6; bit++)
    turns ^= (turns ^ turns >> (1 << bit)) & (uint64_t)(int32_t)choice_from_bit(index >> bit & 1);
  return turns;
}

INLINE piece take_turn(piece *turns) {
  __asm__("" : "+r"(*turns));
  piece wanted = (uint64_t)((int64_t)*turns >> 63);
  *turns += *turns;
  return wanted;
}

#endif

// The last piece may overlap the one before.
INLINE size_t offset_of_piece(int index, size_t size) {
  size_t offset = (size_t)index * PIECE_BYTES;
  return offset + PIECE_BYTES <= size ? offset : size - PIECE_BYTES;
}

// Copies entry `index` of the table to r. `size` is an entry's size in bytes, and must be a constant.
INLINE void scan(void *r, const void *table, size_t size, unsigned count, uint32_t index) {
  const int all_pieces = (int)(size + PIECE_BYTES - 1) / PIECE_BYTES;
  const int passes = (all_pieces + MOST_PIECES - 1) / MOST_PIECES, pass_pieces = (all_pieces + passes - 1) / passes;
  const uint8_t *start = table, *end = start + count * size;
  const piece first_turns = start_turns(index);
  UNROLLED
  for (int first = 0; first < all_pieces; first += pass_pieces) {
    int pieces = all_pieces - first < pass_pieces ? all_pieces - first : pass_pieces;
    piece found[MOST_PIECES] = {0};
    piece turns = first_turns;
    for (const uint8_t *entry = start; entry != end; entry += 2 * size) {
      UNROLLED
      for (int next = 0; next < 2; next++) {
        piece wanted = take_turn(&turns);
        __asm__("" : "+r"(wanted));
        UNROLLED
        for (int i = 0; i < pieces; i++)
          found[i] |= wanted & *(const piece *)(entry + next * size + offset_of_piece(first + i, size));
      }
    }
    UNROLLED
    for (int i = 0; i < pieces; i++)
      *(piece *)((uint8_t *)r + offset_of_piece(first + i, size)) = found[i];
  }
}

OUTLINED void scan_table(table_entry *r, const table_entry *table, unsigned count, odd_digit digit) {
  scan(r, table, sizeof *r, count, digit.index);
  entry_negate_if(r, digit.negative, r);
}

#ifdef COMPLETE_FORMULAS
OUTLINED void scan_projective(projective_entry *r, const projective_entry *table, unsigned count, odd_digit digit) {
  scan(r, table, sizeof *r, count, digit.index);
  entry_negate_if(&r->top, digit.negative, &r->top);
}
#endif
