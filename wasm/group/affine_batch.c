#include "group/affine_batch.h"

uint32_t affine_batch_number;

static line lines[BATCH_STEPS];
static unsigned queued;
// Of the queued lines' runs.
static fe product;
// A doubling that waits for another, so that their squares are a pair.
static affine *unpaired;

void affine_batch_reset(void) {
  affine_batch_number = 1;
  queued = 0;
  unpaired = NULL;
}

// Leaves the rise in the line's slope, times the runs before it.
static OUTLINED void enqueue(const fe *run) {
  fe *slope = &lines[queued].slope;
  if (queued++ == 0) {
    fe_combine_small(&product, 1, run, 0, run);
    return;
  }
  fe_mul_pair(slope, slope, &product, &product, &product, run);
}

static OUTLINED void enqueue_tangent(affine *p, const fe *x_squared) {
  fe run;
  line_tangent(&lines[queued], p, x_squared);
  line_run(&run, &lines[queued]);
  enqueue(&run);
}

bool affine_batch_add_var(affine *sum, const affine *addend, bool subtract) {
  if (queued + (unpaired != NULL) == BATCH_STEPS)
    affine_batch_finish_var();
  fe run;
  line_chord(&lines[queued], sum, addend, subtract);
  line_run(&run, &lines[queued]);
  if (fe_is_zero_var(&run))
    return false;
  enqueue(&run);
  return true;
}

void affine_batch_double_var(affine *sum) {
  if (queued + (unpaired != NULL) == BATCH_STEPS)
    affine_batch_finish_var();
  if (!unpaired) {
    unpaired = sum;
    return;
  }
  fe squares[2];
  fe_sqr_pair(&squares[0], &unpaired->x, &squares[1], &sum->x);
  enqueue_tangent(unpaired, &squares[0]);
  enqueue_tangent(sum, &squares[1]);
  unpaired = NULL;
}

// Moves each line's point to its sum. The two lines may be the same.
static OUTLINED void follow_both(const line *first, const line *second) {
  fe x[2], t[2];
  fe_sqr_pair(&t[0], &first->slope, &t[1], &second->slope);
  line_x(&x[0], &t[0], first);
  line_x(&x[1], &t[1], second);
  fe_mul_pair(&t[0], &t[0], &first->slope, &t[1], &t[1], &second->slope);
  line_finish(first, &x[0], &t[0]);
  if (second != first)
    line_finish(second, &x[1], &t[1]);
}

OUTLINED void affine_batch_finish_var(void) {
  fe t;
  if (unpaired) {
    fe_sqr(&t, &unpaired->x);
    enqueue_tangent(unpaired, &t);
    unpaired = NULL;
  }
  if (queued > 0)
    fe_inv_var(&product, &product);
  for (unsigned i = queued; i-- > 0;) {
    line_run(&t, &lines[i]);
    fe_mul_pair(&lines[i].slope, &lines[i].slope, &product, &product, &product, &t);
    if (i % 2 == 0)
      follow_both(&lines[i], &lines[i + (i + 1 < queued)]);
  }
  queued = 0;
  affine_batch_number++;
}
