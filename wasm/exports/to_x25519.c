// Ed25519's keys as X25519's, into `result`. The two curves are one, by RFC 7748, section 4.1.
#include "exports/calls.h"
#include "group/rfc8032.h"
#include "protocol/eddsa.h"

// From `secret`: the scalar that Ed25519 signs with, before it is reduced.
void x25519_secret(void) {
  uint8_t digest[2 * SCHEME_BYTES];
  number scalar;
  eddsa_expand(&scalar, digest, io.secret);
  memcpy(io.result, &scalar, SCHEME_BYTES);
}

// From `key`, which has to be of order n: X25519 would give keys that differ by a small point the same shared secrets.
unsigned x25519_key_var(void) {
  affine key;
  unsigned outcome = scheme_decode_key_var(&key, io.key);
  if (outcome != STATUS_OK)
    return outcome;
  if (!order_annihilates_var(&key))
    return STATUS_NOT_IN_SUBGROUP;
  affine_encode_u(io.result, &key);
  return STATUS_OK;
}
