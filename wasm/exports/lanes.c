#include "exports/job.h"
#include "multiply/interleaved.h"

_Static_assert(FIELD_LANES == JOBS, "one job a lane");

// Spare lanes repeat job 0.
void run_jobs_var(unsigned count) {
  number x[JOBS], y[JOBS], z[JOBS];
  const signed_number *u[JOBS], *v[JOBS];
  for (unsigned lane = 0; lane < JOBS; lane++) {
    const job *from = job_at(lane < count ? lane : 0);
    x[lane] = from->x;
    y[lane] = from->y;
    u[lane] = from->u;
    v[lane] = from->v;
  }
  affine key;
  point big_r;
  fe_load(&key.x, x);
  fe_load(&key.y, y);
  multiply_double_lanes_var(&big_r, u, &key, v);
  fe_store(x, &big_r.x);
  fe_store(y, &big_r.y);
  fe_store(z, &big_r.z);
  for (unsigned lane = 0; lane < count; lane++) {
    job *to = job_at(lane);
    to->x = x[lane];
    to->y = y[lane];
    to->z = z[lane];
  }
}
