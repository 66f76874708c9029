// Deterministic nonces: RFC 6979, section 3.2, with the extra data of section 3.6.
#pragma once

#include "hash/hash.h"
#include "modn/modn.h"

typedef struct {
  hmac_key key;
  uint8_t v[MAX_DIGEST_BYTES];
  bool drawn;
} nonce_generator;

// Steps b to g. `digest` is already reduced modulo n.
void nonce_seed(nonce_generator *generator, hash_algorithm algorithm, const number *secret, const number *digest,
                const uint8_t *extra, unsigned extra_length);
// Step h: the next candidate, which the caller has to check.
void nonce_draw(nonce_generator *generator, number *k);
