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
// Radix 16, with digits from -7 to 8.
void recode_radix_16_var(recoding *r, const number *k);
// Radix 2, with digits 0 and ±1. On average both are zero in half of the places.
void recode_jsf_var(recoding r[2], const number *first, const number *second);

// Radix 2. Each digit is a window: zero, or odd and below 2^width in size.
void recode_miyaji_var(recoding *r, const number *k, unsigned width);
void recode_koyama_tsuruoka_var(recoding *r, const number *k, unsigned width);
void recode_morain_olivos_var(recoding *r, const number *k, unsigned width);

// Gathers digits 0 and ±1 into such windows, sliding down from the top.
void slide_windows_var(recoding *r, unsigned width);
