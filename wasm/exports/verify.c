// Verification of `signature` under key[0], whole or in two halves around the lanes, and recovery.
#include "exports/job.h"
#include "exports/message.h"
#include "exports/tables.h"
#include "protocol/ecdsa.h"
#include "protocol/encoding.h"

typedef struct {
  ecdsa_signature signature;
  affine key;
  number digest, u, v;
} verification;

static verification pending[JOBS];

static OUTLINED status read_signature_var(ecdsa_signature *r, unsigned flags) {
  r->recovery = io.signature[0];
  number_from_bytes(&r->r, io.signature + 1, order.bytes);
  number_from_bytes(&r->s, io.signature + 1 + order.bytes, order.bytes);
  if (!scalar_is_valid(&r->r) || !scalar_is_valid(&r->s))
    return STATUS_SIGNATURE_RANGE;
  return (flags & LOW_S) && scalar_is_high(&r->s) ? STATUS_HIGH_S : STATUS_OK;
}

static OUTLINED status begin_var(verification *work, unsigned flags, unsigned length) {
  status outcome = STATUS_OK;
  if (flags & KEY_IS_RECORD)
    record_read(&work->key, io.key[0]);
  else
    outcome = public_key_decode_var(&work->key, io.key[0]);
  if (outcome == STATUS_OK)
    outcome = read_signature_var(&work->signature, flags);
  if (outcome == STATUS_OK)
    message_digest(&work->digest, flags, length);
  return outcome;
}

static OUTLINED status conclude_var(const verification *work, const point *big_r, unsigned flags) {
  if (!ecdsa_matches_var(big_r, &work->signature.r))
    return STATUS_MISMATCH;
  if ((flags & CHECK_RECOVERY) && !ecdsa_recovery_matches_var(big_r, work->signature.recovery))
    return STATUS_WRONG_RECOVERY;
  return STATUS_OK;
}

EXPORT status verify_message_var(unsigned flags, unsigned length) {
  verification work;
  point big_r = {0};
  status outcome = begin_var(&work, flags, length);
  if (outcome != STATUS_OK)
    return outcome;
  ecdsa_verification_scalars(&work.u, &work.v, &work.signature, &work.digest);
  if (flags & KEY_HAS_TABLE) {
    accumulate_fixed_var(&big_r, &base_table, &work.u);
    accumulate_fixed_var(&big_r, &point_table, &work.v);
  } else {
    multiply_double_var(&big_r, &work.u, &work.key, &work.v);
  }
  return conclude_var(&work, &big_r, flags);
}

EXPORT status begin_job_var(unsigned flags, unsigned length, unsigned index) {
  return begin_var(&pending[index], flags, length);
}

// Writes out the jobs that were begun. Their values of s share one inversion.
EXPORT void write_jobs_var(unsigned count) {
  number products[JOBS], inverse;
  products[0] = pending[0].signature.s;
  for (unsigned i = 1; i < count; i++)
    scalar_mul(&products[i], &products[i - 1], &pending[i].signature.s);
  scalar_invert(&inverse, &products[count - 1]);
  for (unsigned i = count; i-- > 0;) {
    verification *work = &pending[i];
    number s_inverse = inverse;
    if (i > 0) {
      scalar_mul(&s_inverse, &inverse, &products[i - 1]);
      scalar_mul(&inverse, &inverse, &work->signature.s);
    }
    scalar_mul(&work->u, &work->digest, &s_inverse);
    scalar_mul(&work->v, &work->signature.r, &s_inverse);

    job *out = job_at(i);
    split_scalar(out->u, &work->u);
    split_scalar(out->v, &work->v);
    fe_store(&out->x, &work->key.x);
    fe_store(&out->y, &work->key.y);
    out->z = (number){0};
  }
}

// A job that the lanes gave up on, or never saw, still has z = 0 and is done here.
EXPORT status finish_job_var(unsigned flags, unsigned index) {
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

// Leaves the key's record in `result`.
EXPORT status recover_key_var(unsigned flags, unsigned length) {
  ecdsa_signature signature;
  number digest;
  point key;
  status outcome = read_signature_var(&signature, flags);
  if (outcome != STATUS_OK)
    return outcome;
  message_digest(&digest, flags, length);
  if (!ecdsa_recover_var(&key, &signature, &digest))
    return STATUS_WRONG_RECOVERY;
  record_write(io.result, &key);
  return STATUS_OK;
}
