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
  affine keys[2];
  point p;
  unsigned outcome = scheme_decode_var(keys, (const uint8_t *const[2]){io.key}, 1, false);
  if (outcome != STATUS_OK)
    return outcome;
  multiply_binary_var(&p, &keys[0], &order.n);
  if (!point_is_identity_var(&p))
    return STATUS_NOT_IN_SUBGROUP;
  point_from_affine(&p, &keys[0]);
  point_encode_u(io.result, &p);
  return STATUS_OK;
}
