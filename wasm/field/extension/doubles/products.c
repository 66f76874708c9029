// A product's coefficients, two at a time: about m^2 / 2 multiplications of vectors, and one rounding for each vector.
//
// Each coefficient of a is copied to both halves of a vector, and multiplied by every vector of b. The products of an
// even-numbered coefficient line up with the result's vectors, and those of an odd-numbered one lie one place higher,
// so the two kinds are summed apart and joined at the end. This takes half the registers of two products side by side,
// and is faster in all but the oldest engines.
#include "field/extension/doubles/coefficients.h"

// A "tile" is as many vectors of sums as stay in registers together with the vectors of b that they need.
enum { LARGEST_TILE = 4, TILES = (VECTORS + LARGEST_TILE - 1) / LARGEST_TILE, TILE = (VECTORS + TILES - 1) / TILES };

// The coefficients of b start at at[VECTORS], and are followed by zeros that fill the last tile. Counting from there, a
// negative place t holds omega b_(t + m), for the products that wrap past x^m.
typedef struct {
  f64x2 at[VECTORS + TILES * TILE];
} extended;

// With field.splits the product is lower b + upper (2^16 b), for a = lower + 2^16 upper.
typedef struct {
  fe lower, upper;
  extended b, raised_b;
} factors;

INLINE f64x2 straddling(f64x2 below, f64x2 above) {
  return __builtin_shufflevector(below, above, 1, 2);
}

INLINE f64x2 times_omega(f64x2 x) {
#if defined(OMEGA) && OMEGA == 2
  return x + x;
#else
  return x * load_splat(&stored_field.omega);
#endif
}

INLINE void extend(extended *r, const fe *b) {
  f64x2 *y = r->at + VECTORS, below = {0};
  UNROLLED
  for (int k = 0; k < TILE; k++)
    y[(USED_VECTORS - 1) / TILE * TILE + k] = (f64x2){0};
  UNROLLED_IF_TUNED
  for (int j = 0; j < USED_VECTORS; j++) {
    f64x2 wrapped = times_omega(b->vector[j]);
    y[j] = b->vector[j];
    y[j - USED_VECTORS] = DEGREE % 2 ? straddling(below, wrapped) : wrapped;
    below = wrapped;
  }
}

INLINE void split(factors *f, const fe *a, const fe *b) {
  static IN_MEMORY double scales[] = {1 / HALF_RADIX, HALF_RADIX};
  const modulus by = load_modulus();
  const f64x2 down = load_splat(&scales[0]), up = load_splat(&scales[1]);
  fe raised;
  UNROLLED_IF_TUNED
  for (int j = 0; j < USED_VECTORS; j++) {
    f->upper.vector[j] = multiply_add(a->vector[j], down, by.rounder) - by.rounder;
    f->lower.vector[j] = multiply_subtract(f->upper.vector[j], up, a->vector[j]);
    raised.vector[j] = reduced(&by, b->vector[j] * up);
  }
  extend(&f->raised_b, &raised);
}

// A tuned module unrolls its tiles, and leaves out what lies past the last vector. JavaScriptCore, which runs the
// kernel without fusing, takes 1.6 times as long over three unrolled tiles as over a loop.
#if defined(FIELD_CONSTANTS) && (CAPACITY <= 16 || defined(__wasm_relaxed_simd__))
#define UNROLLED_TILES UNROLLED
#define is_needed(vector) ((vector) < VECTORS)
#else
#define UNROLLED_TILES
#define is_needed(vector) true
#endif

// Adds the products of a's coefficients of one parity to the tile that starts at vector `first`.
INLINE void add_products(f64x2 sum[TILE], int first, const fe *a, int parity, const extended *b) {
  const f64x2 *y = &b->at[VECTORS + first];
  UNROLLED_IF_TUNED
  for (int i = parity; i < DEGREE; i += 2, y--) {
    f64x2 x = load_splat(&a->at[i]);
    UNROLLED
    for (int k = 0; k < TILE; k++) {
      if (!is_needed(first + k))
        break;
      sum[k] = multiply_add(x, y[k], sum[k]);
      CHECK(within(sum[k], 0x1p53 - 1));
      // Without this barrier, the compiler finishes one sum before it starts the next, so that each product waits for
      // the one before.
      __asm__ volatile("" : "+r"(sum[k]));
    }
  }
}

// Older V8 delays work until its result is used, and would then spill every factor. So the sums of a long product are
// volatile, which forces each to be stored when it is finished.
#if CAPACITY > 8
typedef volatile f64x2 finished_sum;
#else
typedef f64x2 finished_sum;
#endif

INLINE void sum_products(finished_sum sums[TILES * TILE], const fe *a, int parity, const factors *f) {
  UNROLLED_TILES
  for (int first = 0; first < USED_VECTORS; first += TILE) {
    // The sums start from -0.0 because x + -0.0 is always x, so the compiler drops the first addition.
    f64x2 sum[TILE];
    UNROLLED
    for (int k = 0; k < TILE; k++)
      sum[k] = (f64x2){-0.0, -0.0};
    add_products(sum, first, field.splits ? &f->lower : a, parity, &f->b);
    if (field.splits)
      add_products(sum, first, &f->upper, parity, &f->raised_b);
    UNROLLED
    for (int k = 0; k < TILE; k++)
      if (is_needed(first + k))
        sums[first + k] = sum[k];
  }
}

OUTLINED void fe_mul(fe *r, const fe *a, const fe *b) {
  CHECK(is_in_bounds(a) && is_in_bounds(b));
  factors f;
  finished_sum even[TILES * TILE], odd[TILES * TILE];
  extend(&f.b, b);
  if (field.splits)
    split(&f, a, b);
  sum_products(odd, a, 1, &f);
  sum_products(even, a, 0, &f);

  // The odd sums reach x^m, which equals omega, so their top coefficient wraps round to place 0.
  const modulus by = load_modulus();
  f64x2 below = times_omega(odd[USED_VECTORS - 1]);
  if (DEGREE % 2)
    below = straddling(below, below);
  UNROLLED_IF_TUNED
  for (int j = 0; j < USED_VECTORS; j++) {
    f64x2 here = odd[j], column = even[j] + straddling(below, here);
    r->vector[j] = reduced(&by, 2 * j + 1 < DEGREE ? column : __builtin_shufflevector(column, (f64x2){0}, 0, 2));
    below = here;
  }
  SET_MAGNITUDE(r, TIGHT);
  CHECK(is_in_bounds(r));
}

void fe_sqr(fe *r, const fe *a) {
  fe_mul(r, a, a);
}
