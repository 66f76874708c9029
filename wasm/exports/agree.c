// Key agreement on SEC 1 encodings. The shared x is left in `result`.
#include "exports/io.h"
#include "protocol/agreement.h"
#include "protocol/encoding.h"

// Added to a status that is about secret[1] or key[1].
enum { SECOND_ARGUMENT = 16 };

static status finish(bool agreed, const number *x) {
  number_to_bytes(io.result, curve.coordinate_bytes, x);
  return agreed ? STATUS_OK : STATUS_IDENTITY;
}

static OUTLINED status decode_pair(number *secret, affine *peer, int index) {
  return secret_decode(secret, io.secret[index]) ? public_key_decode_var(peer, io.key[index]) : STATUS_BAD_SECRET;
}

EXPORT status agree_ecdh(bool with_cofactor) {
  number secret, x;
  affine peer;
  status outcome = decode_pair(&secret, &peer, 0);
  return outcome == STATUS_OK ? finish(ecdh_shared_x(&x, &secret, &peer, with_cofactor), &x) : outcome;
}

// The static keys come first, then the ephemeral ones.
EXPORT unsigned agree_mqv(void) {
  number secrets[2];
  number x = {0};
  affine peers[2];
  for (int i = 0; i < 2; i++) {
    status outcome = decode_pair(&secrets[i], &peers[i], i);
    if (outcome != STATUS_OK)
      return outcome + i * SECOND_ARGUMENT;
  }
  return finish(mqv_shared_x(&x, &secrets[0], &secrets[1], &peers[0], &peers[1]), &x);
}
