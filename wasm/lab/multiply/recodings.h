// The papers' ways to write a scalar in signed digits, one a file. All take any number, in variable time.
#pragma once

#include "multiply/naf.h"

enum { MAX_WINDOW_WIDTH = 7 };

typedef struct {
  // The zeros that lie between a full window and the next, and the number of such gaps, empty ones included.
  uint32_t zeros, gaps;
  uint32_t length;
  int8_t digit[NAF_DIGITS]; // least significant first, and zero from `length` on
} recoding;

INLINE void trim_digits(recoding *r, unsigned length) {
  while (length > 0 && r->digit[length - 1] == 0)
    length--;
  r->length = length;
}

// Radix 2, with digits 0 and 1.
void recode_binary_var(recoding *r, const number *k);
// Radix 2^width, with digits above -2^(width - 1) and up to 2^(width - 1).
void recode_signed_radix_var(recoding *r, const number *k, unsigned width);
// Radix 2, with digits 0 and ±1. On average both are zero in half of the places.
void recode_jsf_var(recoding r[2], const number *first, const number *second);

// Radix 2. Each digit is a window: zero, or odd and below 2^width in size.
void recode_miyaji_var(recoding *r, const number *k, unsigned width);
void recode_koyama_tsuruoka_var(recoding *r, const number *k, unsigned width);
void recode_morain_olivos_var(recoding *r, const number *k, unsigned width);

// Digits 0 and ±1 as two bitmaps, so that the recoders of Koyama and Tsuruoka and of Morain and Olivos can work a word
// or a window at a time, as Miyaji's does. One extra word holds the top digit, and another lets any window be read with
// one 64-bit load.
enum { SIGNED_WORDS = NUMBER_WORDS + 1 };
typedef struct {
  uint32_t plus[SIGNED_WORDS + 1], minus[SIGNED_WORDS + 1];
} signed_bits;

INLINE uint32_t word_or_zero(const number *k, unsigned index) {
  return index < NUMBER_WORDS ? k->word[index] : 0;
}

// Groups those digits into windows of up to `width` digits, sliding down from the top.
void slide_windows_var(recoding *r, const signed_bits *form, unsigned width);
