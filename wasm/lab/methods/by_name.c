// Any method on any point, for ts/lab/multiply.ts. Loading, multiplying and storing are separate calls, so that the
// counters can be read around the multiplication alone.
#include "lab/multiply/bgmw.h"
#include "lab/multiply/paper_methods.h"
#include "multiply/glv.h"

// In the order of METHODS in ts/lab/methods.ts.
typedef enum {
  BINARY,
  NAF,
  LADDER,
  GLV,
  GLV_JSF,
  MIYAJI,
  KOYAMA_TSURUOKA,
  MORAIN_OLIVOS,
  SIGNED_WINDOW,
  BGMW,
  SIGNED_BGMW,
  LIM_LEE,
  TWO_TABLE_COMB,
  TAU_NAF,
} method;

glv_constants glv;

static method chosen;
static unsigned width;
static affine base, product;
static union {
  lim_lee_table comb;
  powers_table powers;
} table;

EXPORT void glv_setup(const glv_constants *constants) {
  glv = *constants;
}

EXPORT void glv_split(signed_number halves[2], const number *k) {
  glv_split_nearest(halves, k);
}

// Builds the table of a fixed-base method, for scalars below 2^bits. ts/lab/methods.ts has each method's widths.
EXPORT void method_load(method name, const number *x, const number *y, unsigned bits, unsigned chosen_width) {
  chosen = name;
  width = chosen_width;
  affine_load(&base, x, y);
  if (name == BGMW)
    bgmw_table_build(&base, width);
  else if (name == SIGNED_BGMW)
    powers_build_var(&table.powers, &base, bits, width);
  else if (name == LIM_LEE || name == TWO_TABLE_COMB)
    lim_lee_build_var(&table.comb, &base, bits, width, name == LIM_LEE ? 1 : 2);
}

typedef union {
  number k;
  struct {
    uint32_t length;
    int8_t digit[FIELD_BITS + 32];
  } tau; // for TAU_NAF
} multiplier;

static void multiply(point *r, const multiplier *by) {
  const number *k = &by->k;
  // clang-format off
  switch (chosen) {
  case BINARY:          multiply_binary_var(r, &base, k); break;
  case NAF:             multiply_naf_var(r, &base, k); break;
  case LADDER:          multiply_ladder_var(r, &base, k); break;
  case GLV:             multiply_glv_var(r, &base, k); break;
  case GLV_JSF:         multiply_glv_jsf_var(r, &base, k); break;
  case MIYAJI:          multiply_miyaji_var(r, &base, k, width); break;
  case KOYAMA_TSURUOKA: multiply_koyama_tsuruoka_var(r, &base, k, width); break;
  case MORAIN_OLIVOS:   multiply_morain_olivos_var(r, &base, k, width); break;
  case SIGNED_WINDOW:   multiply_wide_naf_var(r, &base, k, width); break;
  case BGMW:            multiply_bgmw_var(r, k); break;
  case SIGNED_BGMW:     multiply_bgmw_signed_var(r, &table.powers, k); break;
  case LIM_LEE:
  case TWO_TABLE_COMB:  multiply_lim_lee_var(r, &table.comb, k); break;
  case TAU_NAF:         multiply_tau_digits_var(r, &base, by->tau.digit, by->tau.length, width); break;
  }
  // clang-format on
}

// Multiplies by the loaded method, and makes the product affine. Returns false if it is the identity.
EXPORT bool method_multiply(const multiplier *by) {
  point r;
  multiply(&r, by);
  return !point_to_affine(&product, &r);
}

EXPORT void method_store(number *x, number *y) {
  affine_store(x, y, &product);
}
