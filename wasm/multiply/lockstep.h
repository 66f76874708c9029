// Computes many public sums u G + v p together, in affine coordinates. Each computation is a "walk". In every round
// each walk takes its own next doubling or addition, and all of those share one inversion. The walks are kept in the
// workspace.
#pragma once

#include "group/affine_batch.h"
#include "multiply/streams.h"
#include "multiply/workspace.h"

typedef struct {
  affine sum, table[PARTS * POINT_MULTIPLES];
  stream streams[2 * PARTS];
  unsigned position, next_stream;
  enum { NOT_STARTED, RUNNING, FINISHED, ABANDONED } state;
} walk;

enum { MAX_WALKS = WORKSPACE_BYTES / sizeof(walk) < BATCH_STEPS ? WORKSPACE_BYTES / sizeof(walk) : BATCH_STEPS };

// Sets up walk `index` to compute u G + v p. The group must not be tiny (see tiny.h).
void lockstep_set_var(unsigned index, const number *u, const affine *p, const number *v);
void lockstep_run_var(unsigned count);
// Returns false for a walk that met equal or opposite points, and has to be done again alone.
bool lockstep_result(point *r, unsigned index);
