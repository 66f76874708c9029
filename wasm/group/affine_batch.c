#include "group/affine_batch.h"

uint32_t affine_batch_number;

static line lines[BATCH_STEPS];
static unsigned queued;
// The product of the runs of the queued lines. equation.h defines a line's rise and run.
static fe product;
// A point whose doubling is held back until another arrives, so that their squares can be made as a pair.
static affine *unpaired;

void affine_batch_reset(void) {
  affine_batch_number = 1;
  queued = 0;
  unpaired = NULL;
}

// Queues the next line, whose slope holds its rise. For Montgomery's trick, the rise is multiplied by the product of
// the earlier runs.
static OUTLINED void enqueue(const fe *run) {
  fe *slope = &lines[queued].slope;
  if (queued++ == 0) {
    fe_combine_small(&product, 1, run, 0, run);
    return;
  }
  fe_mul_pair(slope, slope, &product, &product, &product, run);
}

static OUTLINED void enqueue_tangent_var(affine *p, const fe *x_squared) {
  fe run;
  line_tangent(&lines[queued], p, x_squared);
  line_run_var(&run, &lines[queued]);
  enqueue(&run);
}

bool affine_batch_add_var(affine *sum, const affine *addend, bool subtract) {
  if (queued + (unpaired != NULL) == BATCH_STEPS)
    affine_batch_finish_var();
  fe run;
  line_chord_var(&lines[queued], sum, addend, subtract);
  line_run_var(&run, &lines[queued]);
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
  enqueue_tangent_var(unpaired, &squares[0]);
  enqueue_tangent_var(sum, &squares[1]);
  unpaired = NULL;
}

// Moves each line's point to its sum. The two lines may be the same.
static OUTLINED void follow_both_var(const line *first, const line *second) {
  fe x[2], t[2];
  fe_sqr_pair(&t[0], &first->slope, &t[1], &second->slope);
  line_x_var(&x[0], &t[0], first);
  line_x_var(&x[1], &t[1], second);
  fe_mul_pair(&t[0], &t[0], &first->slope, &t[1], &t[1], &second->slope);
  line_finish_var(first, &x[0], &t[0]);
  if (second != first)
    line_finish_var(second, &x[1], &t[1]);
}

OUTLINED void affine_batch_finish_var(void) {
  fe t;
  if (unpaired) {
    fe_sqr(&t, &unpaired->x);
    enqueue_tangent_var(unpaired, &t);
    unpaired = NULL;
  }
  if (queued > 0)
    fe_inv_var(&product, &product);
  for (unsigned i = queued; i-- > 0;) {
    line_run_var(&t, &lines[i]);
    fe_mul_pair(&lines[i].slope, &lines[i].slope, &product, &product, &product, &t);
    if (i % 2 == 0)
      follow_both_var(&lines[i], &lines[i + (i + 1 < queued)]);
  }
  queued = 0;
  affine_batch_number++;
}
