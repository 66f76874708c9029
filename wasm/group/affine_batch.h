// Many additions and doublings of public affine points, on a curve of equation.h, that share one inversion by
// Montgomery's trick. An addition then costs 5M + 1S and a doubling 5M + 2S.
#pragma once

#include "group/equation.h"

// Larger fields get a shorter batch, because they gain less from a long one and lack the memory for it.
enum { BATCH_STEPS = FIELD_BITS <= 256 ? 256 : 128 };

// The next two functions each queue a change to *sum, which must be left alone until the batch is finished. A full
// batch finishes by itself. The addition returns false, and queues nothing, if the two points have the same x.

// Returns false, and queues nothing, when the two have the same x.
bool affine_batch_add_var(affine *sum, const affine *addend, bool subtract);
// The point must not have order two.
void affine_batch_double_var(affine *sum);

void affine_batch_finish_var(void);
// Empties the queue, in which an interrupted call may have left steps.
void affine_batch_reset(void);

// The number of the batch that is being filled. It is 1 after a reset, and grows each time that a batch is finished.
extern uint32_t affine_batch_number;
