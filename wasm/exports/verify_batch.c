// ECDSA verifications that are begun one by one, as jobs, and whose multiplications then run in lockstep.
#include "exports/verify.h"
#include "multiply/lockstep.h"

static verification pending[MAX_WALKS];

status begin_job_var(unsigned flags, unsigned length, unsigned index) {
  return begin_verification_var(&pending[index], flags, length);
}

// Sets u and v for the jobs that were begun. Their values of s share one inversion.
static OUTLINED void divide_all_var(unsigned count) {
  number inverse = {{1}};
  for (verification *work = pending; work < pending + count; work++) {
    work->u = inverse;
    modn_montgomery(&inverse, &inverse, &work->signature.s);
  }
  modn_invert_var(&inverse, &inverse);
  // The chain's powers of 2^NUMBER_BITS cancel on the way back. One more is for the products that give u and v.
  modn_montgomery(&inverse, &inverse, &order.r_squared);
  for (verification *work = pending + count; work-- > pending;) {
    modn_montgomery(&work->v, &work->u, &inverse);
    modn_montgomery(&inverse, &inverse, &work->signature.s);
    modn_montgomery(&work->u, &work->v, &work->digest);
    modn_montgomery(&work->v, &work->v, &work->signature.r);
  }
}

unsigned lockstep_capacity(void) {
  return MAX_WALKS;
}

// Leaves each job's status in a byte of `result`.
void finish_in_lockstep_var(unsigned flags, unsigned count) {
  divide_all_var(count);
  for (unsigned i = 0; i < count; i++)
    lockstep_set_var(i, &pending[i].u, &pending[i].key, &pending[i].v);
  lockstep_run_var(count);
  for (unsigned i = 0; i < count; i++) {
    point big_r;
    if (!lockstep_result(&big_r, i))
      multiply_double_var(&big_r, &pending[i].u, &pending[i].key, &pending[i].v);
    io.result[i] = conclude_verification_var(&pending[i], &big_r, flags);
  }
}
