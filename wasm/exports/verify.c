// ECDSA verification and public key recovery. `signature` holds the recovery byte, r and s. Both calls read `message`
// as message_digest does.
#include "exports/verify.h"
#include "exports/message.h"
#include "exports/tables.h"
#include "group/sec1.h"

static OUTLINED status read_signature_var(ecdsa_signature *r, unsigned flags) {
  r->recovery = io.signature[0];
  number_from_bytes(&r->r, io.signature + 1, order.bytes);
  number_from_bytes(&r->s, io.signature + 1 + order.bytes, order.bytes);
  if (!modn_is_valid(&r->r) || !modn_is_valid(&r->s))
    return STATUS_SIGNATURE_RANGE;
  return (flags & FLAG_LOW_S) && modn_is_high(&r->s) ? STATUS_HIGH_S : STATUS_OK;
}

OUTLINED status begin_verification_var(verification *work, unsigned flags, unsigned length) {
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

OUTLINED status conclude_verification_var(const verification *work, const point *big_r, unsigned flags) {
  if (!ecdsa_matches_var(big_r, &work->signature.r))
    return STATUS_MISMATCH;
  if ((flags & FLAG_CHECK_RECOVERY) && !ecdsa_recovery_matches_var(big_r, work->signature.recovery))
    return STATUS_WRONG_RECOVERY;
  return STATUS_OK;
}

// Verifies `signature` on `message` under `key`, which holds a SEC 1 encoding, or a record with FLAG_KEY_IS_RECORD.
// FLAG_KEY_HAS_TABLE says that the key's table is in place. Returns STATUS_OK, or the reason for the failure.
status verify_message_var(unsigned flags, unsigned length) {
  verification work;
  point big_r;
  status outcome = begin_verification_var(&work, flags, length);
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
  return conclude_verification_var(&work, &big_r, flags);
}

// Recovers the public key from `signature` and `message`, and writes its record to `result`. Returns STATUS_OK,
// STATUS_WRONG_RECOVERY if there is no such key, or the reason that the signature is malformed.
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
