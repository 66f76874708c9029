// Verification of `signature` under `key`, whole or as one of a batch, and recovery.
#include "exports/job.h"
#include "exports/message.h"
#include "exports/tables.h"
#include "group/sec1.h"
#include "protocol/ecdsa.h"

typedef struct {
  ecdsa_signature signature;
  affine key;
  number digest, u, v;
} verification;

#ifdef LOCKSTEP
#include "multiply/lockstep.h"
enum { MAX_PENDING = MAX_WALKS };
#else
enum { MAX_PENDING = JOBS };
#endif

static verification pending[MAX_PENDING];

static OUTLINED status read_signature_var(ecdsa_signature *r, unsigned flags) {
  r->recovery = io.signature[0];
  number_from_bytes(&r->r, io.signature + 1, order.bytes);
  number_from_bytes(&r->s, io.signature + 1 + order.bytes, order.bytes);
  if (!modn_is_valid(&r->r) || !modn_is_valid(&r->s))
    return STATUS_SIGNATURE_RANGE;
  return (flags & FLAG_LOW_S) && modn_is_high(&r->s) ? STATUS_HIGH_S : STATUS_OK;
}

static OUTLINED status begin_var(verification *work, unsigned flags, unsigned length) {
  status outcome = STATUS_OK;
  if (flags & FLAG_KEY_IS_RECORD)
    record_read(&work->key, io.key);
  else
    outcome = point_decode_var(&work->key, io.key);
  if (outcome == STATUS_OK)
    outcome = read_signature_var(&work->signature, flags);
  if (outcome == STATUS_OK)
    message_digest(&work->digest, flags, length);
  return outcome;
}

static OUTLINED status conclude_var(const verification *work, const point *big_r, unsigned flags) {
  if (!ecdsa_matches_var(big_r, &work->signature.r))
    return STATUS_MISMATCH;
  if ((flags & FLAG_CHECK_RECOVERY) && !ecdsa_recovery_matches_var(big_r, work->signature.recovery))
    return STATUS_WRONG_RECOVERY;
  return STATUS_OK;
}

status verify_message_var(unsigned flags, unsigned length) {
  verification work;
  point big_r;
  status outcome = begin_var(&work, flags, length);
  if (outcome != STATUS_OK)
    return outcome;
  ecdsa_verification_scalars_var(&work.u, &work.v, &work.signature, &work.digest);
  if (flags & FLAG_KEY_HAS_TABLE) {
    point_set_identity(&big_r);
    accumulate_fixed_var(&big_r, &base_table, &work.u);
    accumulate_fixed_var(&big_r, &point_table, &work.v);
  } else {
    multiply_double_var(&big_r, &work.u, &work.key, &work.v);
  }
  return conclude_var(&work, &big_r, flags);
}

status begin_job_var(unsigned flags, unsigned length, unsigned index) {
  return begin_var(&pending[index], flags, length);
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

// A batch goes one of two ways: out to a module of several lanes and back, or through the lockstep here.

void write_jobs_var(unsigned count) {
  divide_all_var(count);
  for (unsigned i = 0; i < count; i++) {
    job *out = job_at(i);
    split_scalar(out->u, &pending[i].u);
    split_scalar(out->v, &pending[i].v);
    fe_store(&out->x, &pending[i].key.x);
    fe_store(&out->y, &pending[i].key.y);
    out->z = (number){0};
  }
}

// A job that the lanes gave up on, or never saw, still has z = 0 and is done here.
status finish_job_var(unsigned flags, unsigned index) {
  const verification *work = &pending[index];
  const job *done = job_at(index);
  point big_r;
  if (number_is_zero(&done->z)) {
    multiply_double_var(&big_r, &work->u, &work->key, &work->v);
  } else {
    fe_load(&big_r.x, &done->x);
    fe_load(&big_r.y, &done->y);
    fe_load(&big_r.z, &done->z);
  }
  return conclude_var(work, &big_r, flags);
}

// 0 in a module without the lockstep.
unsigned lockstep_capacity(void) {
  return MAX_PENDING > JOBS ? MAX_PENDING : 0;
}

// Leaves each job's status in a byte of `result`.
void finish_in_lockstep_var(unsigned flags, unsigned count) {
#ifdef LOCKSTEP
  divide_all_var(count);
  for (unsigned i = 0; i < count; i++)
    lockstep_set_var(i, &pending[i].u, &pending[i].key, &pending[i].v);
  lockstep_run_var(count);
  for (unsigned i = 0; i < count; i++) {
    point big_r;
    if (!lockstep_result(&big_r, i))
      multiply_double_var(&big_r, &pending[i].u, &pending[i].key, &pending[i].v);
    io.result[i] = conclude_var(&pending[i], &big_r, flags);
  }
#else
  (void)flags, (void)count;
#endif
}

// Leaves the key's record in `result`.
status recover_key_var(unsigned flags, unsigned length) {
  ecdsa_signature signature;
  number digest;
  point key;
  status outcome = read_signature_var(&signature, flags);
  if (outcome != STATUS_OK)
    return outcome;
  message_digest(&digest, flags, length);
  if (!ecdsa_recover_var(&key, &signature, &digest))
    return STATUS_WRONG_RECOVERY;
  record_write_var(io.result, &key);
  return STATUS_OK;
}
