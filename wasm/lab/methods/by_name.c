// Any method on any point, for ts/lab/multiply.ts. Loading, multiplying and storing are separate calls, so that the
// counters can be read around the multiplication alone.
#include "multiply/bgmw.h"
#include "multiply/glv.h"
#include "multiply/paper_methods.h"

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
} method;

static void (*const variable_base[])(point *r, const affine *p, const number *k) = {
    [BINARY] = multiply_binary_var,
    [NAF] = multiply_naf_var,
    [LADDER] = multiply_ladder_var,
    [GLV] = multiply_glv_var,
    [GLV_JSF] = multiply_glv_jsf_var,
    [MIYAJI] = multiply_miyaji_var,
    [KOYAMA_TSURUOKA] = multiply_koyama_tsuruoka_var,
    [MORAIN_OLIVOS] = multiply_morain_olivos_var,
    [SIGNED_WINDOW] = multiply_point_var,
};

glv_constants glv;

static method chosen;
static affine base, product;
static union {
  comb_table comb;
  radix_16_table powers;
} table;

EXPORT void glv_setup(const glv_constants *constants) {
  glv = *constants;
}

EXPORT void glv_split(odd_scalar halves[2], const number *k) {
  glv_split_nearest(halves, k);
}

// Builds the table of a fixed-base method, for scalars below 2^bits.
EXPORT void method_load(method name, const number *x, const number *y, unsigned bits) {
  chosen = name;
  affine_load(&base, x, y);
  if (name == BGMW)
    bgmw_table_build(&base);
  else if (name == SIGNED_BGMW)
    radix_16_build_var(&table.powers, &base, bits);
  else if (name == LIM_LEE)
    lim_lee_build_var(&table.comb, &base, bits);
  else if (name == TWO_TABLE_COMB)
    two_table_comb_build_var(&table.comb, &base, bits);
}

// Makes the product affine too. Returns false for the identity.
EXPORT bool method_multiply(const number *k) {
  point r;
  if (chosen == BGMW)
    multiply_base(&r, k);
  else if (chosen == SIGNED_BGMW)
    multiply_bgmw_signed_var(&r, &table.powers, k);
  else if (chosen == LIM_LEE || chosen == TWO_TABLE_COMB)
    multiply_comb_var(&r, &table.comb, k);
  else
    variable_base[chosen](&r, &base, k);
  return !point_to_affine(&product, &r);
}

EXPORT void method_store(number *x, number *y) {
  affine_store(x, y, &product);
}
