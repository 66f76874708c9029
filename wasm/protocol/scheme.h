// Schnorr's signature as a standard lays it out: eddsa.c or bip340.c. With the secret a, the key is A = a G, and a
// signature is R = k G and s = k + e a. The nonce k and the challenge e are both hashes of the message.
#pragma once

#include "hash/hash.h"
#include "multiply/multiply.h"

// Of a secret key, a public key, and each half of a signature.
enum { SCHEME_BYTES = 32 };

typedef struct {
  number secret, nonce;
  uint8_t key[SCHEME_BYTES];
} signer;

// Constant time. Each returns false, which is public, for a secret key or a nonce that the standard refuses.

bool scheme_public_key(uint8_t *key, const uint8_t *secret_key);
// Sets s->secret, and starts the hash whose value, once it has taken the message, is the nonce.
bool scheme_start_nonce(signer *s, hash_state *hash, const uint8_t *secret_key, const uint8_t *auxiliary);
// Encodes R, given s->nonce. By then s->key is set, and the nonce has its final sign.
bool scheme_commit(signer *s, uint8_t *commitment);

void scheme_start_challenge(hash_state *hash, const uint8_t *commitment, const uint8_t *key);
// The digest modulo n.
void scheme_finish_hash(number *r, hash_state *hash);
void scheme_write_scalar(uint8_t *bytes, const number *s);
void scheme_read_scalar(number *s, const uint8_t *bytes);

// A, and R too if `count` is 2. A fault in R adds STATUS_SECOND_ARGUMENT.
// `lenient` is for a standard that has two rules.
unsigned scheme_decode_var(affine points[2], const uint8_t *const bytes[2], unsigned count, bool lenient);
// Whether `difference`, which would be 0 were the equation exact, passes for 0.
bool scheme_accepts_var(point *difference);
// Whether s G - e A, which this may change, is R. It gets R both as bytes and, if SCHEME_DECODES_R, as a point.
bool scheme_matches_var(point *expected, const uint8_t *commitment, const affine *decoded);
