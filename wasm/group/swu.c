// The simplified map of Shallue, van de Woestijne and Ulas: RFC 9380, section 6.6.2, for p = 3 modulo 4, into Jacobian
// coordinates. It works on y^2 = g(x) = x^3 + SWU_A x + SWU_B, which is the curve itself unless that has a = 0.
#include "group/map.h"

typedef struct {
  fe t;           // Z u^2
  fe top, bottom; // of the first candidate x. The second is t times that.
} candidate;

// x = -B (1 + t + t^2) / (A (t + t^2)), or B / (A Z) where that divides by 0. g(x) goes to `value`.
static void choose_candidate(candidate *c, fe_ratio *value, const fe *u) {
  fe a, b, z, w, square;
  fe_load(&a, &(number){SWU_A});
  fe_load(&b, &(number){SWU_B});
  fe_load(&z, &(number){SWU_Z});
  fe_sqr(&c->t, u);
  fe_mul(&c->t, &c->t, &z);
  fe_sqr(&w, &c->t);
  fe_combine_small(&w, -1, &w, -1, &c->t); // -(t + t^2)
  fe_select(&c->bottom, fe_is_zero(&w), &z, &w);
  fe_mul_pair(&c->bottom, &c->bottom, &a, &w, &w, &b);
  fe_combine_small(&c->top, 1, &b, -1, &w);

  // With x = N / D, g(x) = ((N^2 + A D^2) N + B D^3) / D^3.
  fe_sqr_pair(&square, &c->bottom, &w, &c->top);
  fe_mul_pair(&a, &a, &square, &value->bottom, &square, &c->bottom);
  fe_add(&w, &w, &a);
  fe_mul_pair(&w, &w, &c->top, &b, &b, &value->bottom);
  fe_combine_small(&value->top, 1, &w, 1, &b);
}

#ifdef ISOGENY_KERNEL

// Vélu's isogeny of degree 3 whose kernel has the x coordinate k, and then (x / 9, y / 27). With e = x - k it takes
// (x, y) to (x + v / e + w / e^2, y (1 - v / e^2 - 2 w / e^3)). Below, x = N / D and e = E / D.
static void give_jacobian(point *r, const fe *n, const fe *d, const fe *d_cubed, const fe *y) {
  fe e, v, w, t;
  fe_load(&e, &(number){ISOGENY_KERNEL});
  fe_load(&v, &(number){ISOGENY_V});
  fe_load(&w, &(number){ISOGENY_W});
  fe_mul_pair(&e, &e, d, &w, &w, d_cubed);  // k D and W = w D^3
  fe_combine_small(&e, 1, n, -1, &e);       // E = N - k D
  fe_mul_pair(&v, &v, d, &t, d, &e);        // v D and D E
  fe_combine_small(&r->z, 3, &t, 0, &t);    // Z = 3 D E
  fe_sqr_and_mul(&r->y, &e, &v, &v, &t);    // E^2 and V = v D^2 E
  fe_combine_small(&v, 1, &v, 1, &w);       // V + W
  fe_mul_pair(&t, &r->y, n, &e, &e, &r->y); // N E^2 and E^3
  fe_add(&t, &t, &v);                       // N E^2 + V + W, a sum
  fe_add(&v, &v, &w);                       // V + 2 W, a sum
  fe_combine_small(&e, 1, &e, -1, &v);      // E^3 - V - 2 W
  fe_mul_pair(&r->x, &t, d, &e, &e, y);     // X = D (N E^2 + V + W)
  fe_mul(&r->y, &e, d_cubed);               // Y = y D^3 (E^3 - V - 2 W)
}

#else

// From x = N / D and y.
static void give_jacobian(point *r, const fe *n, const fe *d, const fe *d_cubed, const fe *y) {
  fe_mul_pair(&r->x, n, d, &r->y, y, d_cubed);
  r->z = *d;
}

#endif

// If g(x) is not a square, fe_roots_of_ratios gives a root of -g(x). The second candidate's root follows from it,
// because g(t x) = t^3 g(x) = -Z (t u)^2 (-g(x)).
void points_from_elements(point *r, const fe *elements, unsigned count) {
  candidate candidates[2];
  fe_ratio values[2];
  for (unsigned i = 0; i < count; i++)
    choose_candidate(&candidates[i], &values[i], &elements[i]);
  fe_roots_of_ratios(values, count);
  for (unsigned i = 0; i < count; i++) {
    const candidate *c = &candidates[i];
    fe top, y, t_u;
    fe_load(&y, &(number){SWU_ROOT_OF_MINUS_Z});
    fe_mul_pair(&top, &c->t, &c->top, &t_u, &c->t, &elements[i]);
    fe_mul(&y, &y, &t_u);
    fe_mul(&y, &y, &values[i].root);
    fe_select(&top, values[i].is_square, &c->top, &top);
    fe_select(&y, values[i].is_square, &values[i].root, &y);
    fe_with_parity(&y, &y, fe_parity(&elements[i]));
    give_jacobian(&r[i], &top, &c->bottom, &values[i].bottom, &y);
  }
}
