// SHA-1 and SHA-2 (FIPS 180-4) and HMAC (RFC 2104). The time depends on lengths alone.
#pragma once

#include "base/binding.h"

enum { MAX_DIGEST_BYTES = 64, MAX_BLOCK_BYTES = 128 };

typedef union {
  uint32_t narrow[8];
  uint64_t wide[8];
} chaining_value;

typedef struct {
  chaining_value chain;
  uint64_t length;
  hash_algorithm algorithm;
  uint8_t block[MAX_BLOCK_BYTES];
} hash_state;

unsigned block_bytes(hash_algorithm algorithm);
unsigned digest_bytes(hash_algorithm algorithm);
void hash_start(hash_state *state, hash_algorithm algorithm);
void hash_absorb(hash_state *state, const uint8_t *bytes, unsigned length);
void hash_finish(hash_state *state, uint8_t *digest);

// The hash states after absorbing the inner and the outer padded key. Keeping them saves two compressions each time
// that the key is used.
typedef struct {
  hash_state inner, outer;
} hmac_key;

// The key is as long as a digest. To use it, absorb the text into a copy of key->inner and finish that.
void hmac_set_key(hmac_key *key, hash_algorithm algorithm, const uint8_t *bytes);
void hmac_finish(const hmac_key *key, hash_state *inner, uint8_t *tag);
