#include "lab/multiply/tagged_point.h"

#include "lab/group/special_cases.h"

// The cast is valid because a `point` starts with the members of an `affine`.
static const affine *as_affine(const tagged_point *q) {
  return (const affine *)&q->p;
}

void tagged_from_affine(tagged_point *r, const affine *p) {
  point_from_affine(&r->p, p);
  r->is_affine = true;
}

void tagged_double(tagged_point *r) {
  point_double(&r->p, &r->p);
  r->is_affine = false;
}

static bool is_identity_var(const tagged_point *q) {
  return !q->is_affine && fe_is_zero_var(&q->p.z);
}

OUTLINED void tagged_add_var(tagged_point *r, const tagged_point *q) {
  if (is_identity_var(q))
    return;
  if (is_identity_var(r)) {
    *r = *q;
    return;
  }
  if (r->is_affine && q->is_affine) {
    point_add_affine_pair(&r->p, &r->p, as_affine(q));
  } else if (q->is_affine) {
    point_add_mixed(&r->p, &r->p, as_affine(q));
  } else if (r->is_affine) {
    affine first = *as_affine(r);
    point_add_mixed(&r->p, &q->p, &first);
  } else {
    point_add(&r->p, &r->p, &q->p);
  }
  r->is_affine = false;
  if (fe_is_zero_var(&r->p.z) && fe_is_zero_var(&r->p.x) && fe_is_zero_var(&r->p.y))
    point_double(&r->p, &q->p);
}

OUTLINED void tagged_subtract_var(tagged_point *r, const tagged_point *q) {
  tagged_point negated;
  if (q->is_affine) {
    affine opposite;
    affine_negate_if(&opposite, ~0U, as_affine(q));
    tagged_from_affine(&negated, &opposite);
  } else {
    negated = *q;
    point_negate(&negated.p);
  }
  tagged_add_var(r, &negated);
}

void tagged_normalise_var(tagged_point *r) {
  affine scaled;
  if (!r->is_affine && !point_to_affine(&scaled, &r->p))
    tagged_from_affine(r, &scaled);
}
