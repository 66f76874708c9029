// The methods of Miyaji, Ono and Cohen and of Großschädl and Page, one a file. Each gives r = k p in variable time.
#pragma once

#include "lab/multiply/recodings.h"
#include "lab/multiply/table_size.h"
#include "lab/multiply/tagged_point.h"

// Variable base.

// k is in radix 2, and each digit is zero or odd and below 2^MAX_WINDOW_WIDTH in size.
void multiply_windows_var(point *r, const affine *p, const recoding *k);
void multiply_naf_var(point *r, const affine *p, const number *k);
void multiply_miyaji_var(point *r, const affine *p, const number *k, unsigned width);
void multiply_koyama_tsuruoka_var(point *r, const affine *p, const number *k, unsigned width);
void multiply_morain_olivos_var(point *r, const affine *p, const number *k, unsigned width);
// The NAF of width 2 to 8, and the same at Smart's width.
void multiply_wide_naf_var(point *r, const affine *p, const number *k, unsigned width);
void multiply_signed_window_var(point *r, const affine *p, const number *k);
void multiply_ladder_var(point *r, const affine *p, const number *k);
// On a Koblitz curve, the sum of digits[i] tau^i p, for the digits of ts/lab/tau.ts.
void multiply_tau_digits_var(point *r, const affine *p, const int8_t *digits, unsigned length, unsigned width);
// These two need the endomorphism of glv.h, and k below n.
void multiply_glv_var(point *r, const affine *p, const number *k);
void multiply_glv_jsf_var(point *r, const affine *p, const number *k);

// Fixed base. A table serves every k below 2^bits, for bits up to FIELD_BITS + 1.

enum { LIM_LEE_ENTRIES = 256 };
typedef struct {
  unsigned teeth, blocks, columns;
  tagged_point entry[LIM_LEE_ENTRIES]; // 2^teeth for each block
} lim_lee_table;

// Miyaji, Ono and Cohen have two blocks of five teeth. One block of six takes about the same room.
void lim_lee_build_var(lim_lee_table *table, const affine *p, unsigned bits, unsigned teeth, unsigned blocks);
void multiply_lim_lee_var(point *r, const lim_lee_table *table, const number *k);

typedef struct {
  unsigned width, count;
  tagged_point power[(FIELD_BITS + 1) / 2 + 1]; // 2^(width i) p
} powers_table;

// For a width from 2 to 7.
void powers_build_var(powers_table *table, const affine *p, unsigned bits, unsigned width);
void multiply_bgmw_signed_var(point *r, const powers_table *table, const number *k);
