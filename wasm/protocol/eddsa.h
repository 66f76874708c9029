// What Ed25519 has beyond scheme.h.
#pragma once

#include "protocol/scheme.h"

// RFC 8032, section 5.1.5, steps 1 and 2: the clamped scalar, not reduced. The digest's upper half is the nonce's
// prefix. Constant time.
void eddsa_expand(number *scalar, uint8_t digest[2 * SCHEME_BYTES], const uint8_t *secret_key);
