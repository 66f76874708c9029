#include "multiply/lockstep.h"
#include "multiply/interleaved.h"

void lockstep_set_var(unsigned index, const number *u, const affine *p, const number *v) {
  walk *w = &WORKSPACE(walk)[index];
  w->sum = w->table[0] = *p;
  open_streams_var(w->streams, v, w->table, POINT_WIDTH);
  open_streams_var(w->streams + PARTS, u, base_multiples, BASE_WIDTH);
  w->position = longest_stream(w->streams, 2 * PARTS);
  w->next_stream = 2 * PARTS;
  w->state = NOT_STARTED;
}

// Builds each walk's table of odd multiples. While it does so, the walk's `sum` holds 2 p.
static void build_tables_var(walk *walks, unsigned count) {
  for (unsigned entry = 0; entry < POINT_MULTIPLES; entry++) {
    for (walk *w = walks; w < walks + count; w++) {
      if (entry == 0) {
        affine_batch_double_var(&w->sum);
      } else {
        w->table[entry] = w->table[entry - 1];
        affine_batch_add_var(&w->table[entry], &w->sum, false);
      }
    }
    affine_batch_finish_var();
  }
  for (walk *w = walks; w < walks + count; w++)
    extend_tables(w->table, POINT_MULTIPLES);
}

// Queues the walk's next step. Returns whether it had one.
static bool advance_var(walk *w) {
  while (w->state < FINISHED) {
    if (w->next_stream < 2 * PARTS) {
      const stream *s = &w->streams[w->next_stream++];
      if (s->digits[w->position] == 0)
        continue;
      odd_digit digit = digit_of_var(s, w->position);
      if (w->state == NOT_STARTED) {
        affine_negate_if(&w->sum, digit.negative, &s->table[digit.index]);
        w->state = RUNNING;
      } else if (affine_batch_add_var(&w->sum, &s->table[digit.index], digit.negative)) {
        return true;
      } else {
        w->state = ABANDONED;
      }
    } else if (w->position == 0) {
      w->state = w->state == RUNNING ? FINISHED : ABANDONED;
    } else {
      w->position--;
      w->next_stream = 0;
      if (w->state == RUNNING) {
        affine_batch_double_var(&w->sum);
        return true;
      }
    }
  }
  return false;
}

void lockstep_run_var(unsigned count) {
  walk *walks = WORKSPACE(walk);
  affine_batch_reset();
  build_tables_var(walks, count);
  for (bool busy = true; busy; affine_batch_finish_var()) {
    busy = false;
    for (walk *w = walks; w < walks + count; w++)
      busy |= advance_var(w);
  }
}

bool lockstep_result(point *r, unsigned index) {
  const walk *w = &WORKSPACE(walk)[index];
  point_from_affine(r, &w->sum);
  return w->state == FINISHED;
}
