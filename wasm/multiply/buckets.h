// The buckets of Pippenger's method, which are running sums of public points. They are kept in the workspace.
#pragma once

#include "multiply/workspace.h"

#ifdef AFFINE_SUMS
typedef affine bucket;
#else
typedef point bucket;
#endif

enum { MAX_BUCKETS = WORKSPACE_BYTES / sizeof(bucket) };

void buckets_clear(void);
void bucket_add_var(unsigned index, const table_entry *p, bool subtract);
// Finishes any queued additions. Call it between the last bucket_add_var and the first add_bucket_var.
void buckets_settle_var(void);
// r = r + the bucket's sum.
void add_bucket_var(point *r, unsigned index);
