// Key agreement with peers' keys in SEC 1's encoding.
#include "exports/calls.h"
#include "group/sec1.h"
#include "protocol/agreement.h"

static status finish(const number *x) {
  number_to_bytes(io.result, curve.coordinate_bytes, x);
  return STATUS_OK;
}

static OUTLINED status decode_pair(number *secret, affine *peer, int index) {
  if (!modn_decode(secret, index ? io.second_secret : io.secret))
    return STATUS_BAD_SECRET;
  return point_decode_var(peer, index ? io.second_key : io.key);
}

// ECDH. Reads the secret key from `secret` and the peer's key from `key`, and writes the shared x to `result`. Returns
// STATUS_OK, STATUS_BAD_SECRET, or the reason that the peer's key is invalid.
status agree_ecdh(bool with_cofactor) {
  number secret, x;
  affine peer;
  status outcome = decode_pair(&secret, &peer, 0);
  if (outcome != STATUS_OK)
    return outcome;
  ecdh_shared_x(&x, &secret, &peer, with_cofactor);
  return finish(&x);
}

// MQV. Reads the static keys from `secret` and `key` and the ephemeral ones from `second_secret` and `second_key`, and
// writes the shared x to `result`. Returns a status as agree_ecdh does, plus STATUS_SECOND_ARGUMENT if an ephemeral key
// is at fault, or STATUS_IDENTITY if the shared point is the identity.
unsigned agree_mqv(void) {
  number secrets[2], x;
  affine peers[2];
  for (int i = 0; i < 2; i++) {
    status outcome = decode_pair(&secrets[i], &peers[i], i);
    if (outcome != STATUS_OK)
      return outcome + i * STATUS_SECOND_ARGUMENT;
  }
  return mqv_shared_x(&x, &secrets[0], &secrets[1], &peers[0], &peers[1]) ? finish(&x) : STATUS_IDENTITY;
}
