// The methods of Miyaji, Ono and Cohen and of Großschädl and Page, one a file. Each gives r = k p in variable time.
#pragma once

#include "multiply/recodings.h"
#include "multiply/tagged_point.h"

// Variable base.

enum { PAPER_WINDOW_WIDTH = 4 };
// k is in radix 2, and each digit is zero or odd and below 2^PAPER_WINDOW_WIDTH in size.
void multiply_windows_var(point *r, const affine *p, const recoding *k);
void multiply_naf_var(point *r, const affine *p, const number *k);
void multiply_miyaji_var(point *r, const affine *p, const number *k);
void multiply_koyama_tsuruoka_var(point *r, const affine *p, const number *k);
void multiply_morain_olivos_var(point *r, const affine *p, const number *k);
void multiply_ladder_var(point *r, const affine *p, const number *k);
// These two need the endomorphism of glv.h, and k below n.
void multiply_glv_var(point *r, const affine *p, const number *k);
void multiply_glv_jsf_var(point *r, const affine *p, const number *k);

// Fixed base. A table serves every k below 2^bits, for bits up to FIELD_BITS + 1.

enum { COMB_ENTRIES = 64 };
typedef struct {
  unsigned teeth, blocks, columns;
  tagged_point entry[COMB_ENTRIES]; // 2^teeth for each block
} comb_table;

// Miyaji, Ono and Cohen's two tables of 31 points, and Lim and Lee's one table in the same room.
void two_table_comb_build_var(comb_table *table, const affine *p, unsigned bits);
void lim_lee_build_var(comb_table *table, const affine *p, unsigned bits);
void multiply_comb_var(point *r, const comb_table *table, const number *k);

typedef struct {
  tagged_point power[(FIELD_BITS + 1) / 4 + 1]; // 16^i p
} radix_16_table;

void radix_16_build_var(radix_16_table *table, const affine *p, unsigned bits);
void multiply_bgmw_signed_var(point *r, const radix_16_table *table, const number *k);
