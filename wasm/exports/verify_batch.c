// Batches of ECDSA verifications, called jobs. The jobs are begun one by one, and then their multiplications run
// together, as multiply/lockstep.h describes.
#include "exports/verify.h"
#include "multiply/lockstep.h"

static verification pending[MAX_WALKS];

// Begins job `index` from `key`, `signature` and `message`, which it reads as verify_message_var does. Returns
// STATUS_OK, or the reason that the key or the signature is malformed.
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
  // Each Montgomery product divides by 2^NUMBER_BITS. Those factors from the loop above cancel in the loop below. This
  // multiplies by 2^NUMBER_BITS once, to cancel the factor from the last products, which give u and v.
  modn_montgomery(&inverse, &inverse, &order.r_squared);
  for (verification *work = pending + count; work-- > pending;) {
    modn_montgomery(&work->v, &work->u, &inverse);
    modn_montgomery(&inverse, &inverse, &work->signature.s);
    modn_montgomery(&work->u, &work->v, &work->digest);
    modn_montgomery(&work->v, &work->v, &work->signature.r);
  }
}

// Returns the most jobs that one batch can hold.
unsigned lockstep_capacity(void) {
  return MAX_WALKS;
}

// Finishes jobs 0 to count - 1, and writes the status of job i to byte i of `result`.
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
