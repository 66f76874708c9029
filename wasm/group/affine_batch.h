// Many additions and doublings of public affine points, on a curve of equation.h, that share one inversion by
// Montgomery's trick. An addition then costs 5M + 1S and a doubling 5M + 2S.
#pragma once

#include "group/equation.h"

// Larger fields gain less by a longer batch, and lack the memory.
enum { BATCH_STEPS = FIELD_BITS <= 256 ? 256 : 128 };

// Each queues a change to *sum, which must be left alone until the batch is finished. A full batch finishes by itself.

// Returns false, and queues nothing, when the two have the same x.
bool affine_batch_add_var(affine *sum, const affine *addend, bool subtract);
// Not for a point of order two.
void affine_batch_double_var(affine *sum);

void affine_batch_finish_var(void);
// Drops what a call that was cut short left in the queue.
void affine_batch_reset(void);

// Counts the finished batches since the reset, from 1.
extern uint32_t affine_batch_number;
