// What Ed25519 has beyond scheme.h.
#pragma once

#include "protocol/scheme.h"

// Hashes the secret key into `digest`, and sets `scalar` to the clamped lower half, not reduced: RFC 8032, section
// 5.1.5, steps 1 and 2. The digest's upper half is the prefix of the nonce's hash. Constant time.
void eddsa_expand(number *scalar, uint8_t digest[2 * SCHEME_BYTES], const uint8_t *secret_key);
