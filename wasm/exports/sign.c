#include "exports/calls.h"
#include "exports/message.h"
#include "protocol/ecdsa.h"
#include "protocol/hedged_nonce.h"
#include "protocol/rfc6979.h"

// A candidate nonce is in range at least half the time, so this limit is reached only in a toy group, where every nonce
// may give r = 0 or s = 0.
enum { MAX_NONCES = 1024 };

// Signs with ECDSA. Reads the key from `secret`, and `message` as message_digest does. `entropy` holds the input of
// hedged_nonce with FLAG_HEDGED, and otherwise `entropy_length` bytes of RFC 6979's additional data. Writes the
// recovery byte, r and s to `signature`. Returns STATUS_OK, STATUS_BAD_SECRET or STATUS_NO_NONCE.
status sign_message(unsigned flags, unsigned length, unsigned entropy_length) {
  number secret, digest, nonce;
  nonce_generator generator;
  ecdsa_signature signature;
  if (!modn_decode(&secret, io.secret))
    return STATUS_BAD_SECRET;
  message_digest(&digest, flags, length);
  bool is_hedged = flags & FLAG_HEDGED;
  if (!is_hedged)
    nonce_seed(&generator, (hash_algorithm)(flags & FLAG_HASH_BITS), &secret, &digest, io.entropy, entropy_length);
  for (unsigned attempt = 0; attempt < MAX_NONCES; attempt++) {
    if (is_hedged)
      hedged_nonce(&nonce, &secret, &digest, io.entropy, attempt);
    else
      nonce_draw(&generator, &nonce);
    if (!modn_is_valid(&nonce) || !ecdsa_sign(&signature, &digest, &secret, &nonce))
      continue;
    if (flags & FLAG_LOW_S)
      ecdsa_lower_s(&signature);
    io.signature[0] = (uint8_t)signature.recovery;
    number_to_bytes(io.signature + 1, order.bytes, &signature.r);
    number_to_bytes(io.signature + 1 + order.bytes, order.bytes, &signature.s);
    return STATUS_OK;
  }
  return STATUS_NO_NONCE;
}
