// Running sums of public points, in the workspace.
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
// Comes between the last bucket_add_var and the first add_bucket_var.
void buckets_settle_var(void);
// r = r + the bucket's sum.
void add_bucket_var(point *r, unsigned index);
