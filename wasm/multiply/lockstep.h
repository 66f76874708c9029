// Many public u G + v p side by side, in affine coordinates. Each takes its own next doubling or addition in every
// round, and a round shares one inversion. It uses the workspace.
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

// Not for a tiny group.
void lockstep_set_var(unsigned index, const number *u, const affine *p, const number *v);
void lockstep_run_var(unsigned count);
// Returns false for a walk that met equal or opposite points, and has to be done again alone.
bool lockstep_result(point *r, unsigned index);
