// Schnorr's signature as a standard lays it out: eddsa.c or bip340.c. With the secret a, the key is A = a G, and a
// signature is R = k G and s = k + e a. The nonce k and the challenge e are both hashes of the message.
#pragma once

#include "hash/hash.h"
#include "multiply/multiply.h"

// Of a secret key, a public key, and each half of a signature.
enum { SCHEME_BYTES = 32 };

// All that signing needs of a secret key. Only scheme_expand makes one: two signatures of one message under different
// claimed keys would reveal the secret. ts/curve/protocols/scheme knows its size, and that the key comes first.
typedef struct {
  uint8_t key[SCHEME_BYTES];
  number secret;
  uint8_t prefix[SCHEME_BYTES]; // of the nonce's hash, in a standard that has one
} expanded_key;

// Constant time. Two return false, which is public, for a secret key or a nonce that the standard refuses.

bool scheme_expand(expanded_key *s, const uint8_t *secret_key);
// Starts the hash whose value, once it has taken the message, is the nonce.
void scheme_start_nonce(hash_state *hash, const expanded_key *s, const uint8_t *auxiliary);
// Encodes R, and gives the nonce its final sign.
bool scheme_commit(uint8_t *commitment, number *nonce);

void scheme_start_challenge(hash_state *hash, const uint8_t *commitment, const uint8_t *key);
// The digest modulo n.
void scheme_finish_hash(number *r, hash_state *hash);

// One point or two. A fault in the second adds STATUS_SECOND_ARGUMENT. `lenient` is for a standard that has two rules.
unsigned scheme_decode_var(affine points[], const uint8_t *const bytes[], unsigned count, bool lenient);
// What a key must meet beside being a point.
status scheme_check_key_var(const affine *key, bool lenient);
// Both, by the strict rule.
INLINE unsigned scheme_decode_key_var(affine *key, const uint8_t *bytes) {
  unsigned outcome = scheme_decode_var(key, &bytes, 1, false);
  return outcome == STATUS_OK ? scheme_check_key_var(key, false) : outcome;
}

// Whether `difference`, which would be 0 were the equation exact, passes for 0.
bool scheme_accepts_var(point *difference);
// Whether s G = R + e A. `points` has A, and then R if SCHEME_DECODES_R. `commitment` is R's encoding.
bool scheme_holds_var(const number *s, const number *e, const affine points[], const uint8_t *commitment);

// All that verification needs, with no message. ts/curve/protocols/scheme knows only its size.
typedef struct {
  uint8_t commitment[SCHEME_BYTES], response[SCHEME_BYTES], key[SCHEME_BYTES];
  number challenge;
} __attribute__((may_alias)) claim;
