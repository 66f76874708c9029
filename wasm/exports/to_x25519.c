// Converts Ed25519 keys to X25519 keys. The two curves are birationally equivalent: see RFC 7748, section 4.1.
#include "exports/calls.h"
#include "group/rfc8032.h"
#include "protocol/eddsa.h"

// Reads an Ed25519 secret key from `secret`. Writes to `result` the scalar that it signs with, clamped but not reduced.
void x25519_secret(void) {
  uint8_t digest[2 * SCHEME_BYTES];
  number scalar;
  eddsa_expand(&scalar, digest, io.secret);
  memcpy(io.result, &scalar, SCHEME_BYTES);
}

// Reads an Ed25519 public key from `key`, writes its u coordinate to `result`, and returns a status. The key must have
// order n, because X25519 would give the same shared secrets for keys that differ by a point of small order.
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
