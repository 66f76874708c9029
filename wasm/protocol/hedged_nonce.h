// ECDSA nonces that need both the key and fresh random bytes to predict.
#pragma once

#include "base/binding.h"

// Sets k to a value that is uniform in [0, n - 1] to within 2^-64, so the caller has to refuse 0. `digest` is already
// reduced modulo n, `hedge` has the random bytes and then the curve's digest, and `attempt` is below 2^16. It takes
// constant time, and costs two blocks of SHA-512 on P-256.
void hedged_nonce(number *k, const number *secret, const number *digest, const uint8_t *hedge, unsigned attempt);
