// The interface to a standard for Schnorr signatures, which eddsa.c and bip340.c each implement. For the secret a, the
// public key is A = a G, and a signature is the commitment R = k G and the response s = k + e a. The nonce k and the
// challenge e are both hashes that include the message.
#pragma once

#include "hash/hash.h"
#include "multiply/multiply.h"

// The size of a secret key, of a public key, and of each half of a signature.
enum { SCHEME_BYTES = 32 };

// Everything that signing derives from a secret key. Only scheme_expand may make one, because signing one message with
// the same secret under two different values of `key` would reveal the secret. ts/curve/protocols/scheme relies on this
// struct's size, and on `key` coming first.
typedef struct {
  uint8_t key[SCHEME_BYTES];
  number secret;
  uint8_t prefix[SCHEME_BYTES]; // of the nonce's hash, in a standard that has one
} expanded_key;

// The signing functions are constant time. scheme_expand returns false for a secret key that the standard refuses, and
// scheme_commit for such a nonce. Those answers are public.

bool scheme_expand(expanded_key *s, const uint8_t *secret_key);
// Starts the nonce's hash. The caller absorbs the message, and gets the nonce from scheme_finish_hash.
void scheme_start_nonce(hash_state *hash, const expanded_key *s, const uint8_t *auxiliary);
// Writes the encoding of R = k G. It negates the nonce k if the standard needs that, as BIP 340 does for an odd y.
bool scheme_commit(uint8_t *commitment, number *nonce);

void scheme_start_challenge(hash_state *hash, const uint8_t *commitment, const uint8_t *key);
// Finishes the hash, and sets r to the digest modulo n.
void scheme_finish_hash(number *r, hash_state *hash);

// Decodes one point or two, and returns a status, plus STATUS_SECOND_ARGUMENT if the second point is at fault.
// `lenient` chooses ZIP 215's rule for Ed25519 in place of the strict one. BIP 340 has only one rule, and ignores it.
unsigned scheme_decode_var(affine points[], const uint8_t *const bytes[], unsigned count, bool lenient);
// Checks what the standard requires of a public key beyond being a point of the curve.
status scheme_check_key_var(const affine *key, bool lenient);
// Decodes and checks a public key, under the strict rule.
INLINE unsigned scheme_decode_key_var(affine *key, const uint8_t *bytes) {
  unsigned outcome = scheme_decode_var(key, &bytes, 1, false);
  return outcome == STATUS_OK ? scheme_check_key_var(key, false) : outcome;
}

// Returns whether the standard accepts this difference between the two sides of the equation. BIP 340 accepts only the
// identity, and Ed25519 any point of small order. It may overwrite `difference`.
bool scheme_accepts_var(point *difference);
// Whether s G = R + e A. `points` has A, and then R if SCHEME_DECODES_R. `commitment` is R's encoding.
bool scheme_holds_var(const number *s, const number *e, const affine points[], const uint8_t *commitment);

// A "claim" is a signature and a public key together with their challenge, which is all that verification needs once
// the message has been hashed. ts/curve/protocols/scheme knows only its size.
typedef struct {
  uint8_t commitment[SCHEME_BYTES], response[SCHEME_BYTES], key[SCHEME_BYTES];
  number challenge;
} __attribute__((may_alias)) claim;
