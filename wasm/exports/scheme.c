// Signing and verifying with the Schnorr schemes of protocol/scheme.h. Each of their hashes absorbs a prefix and then
// the message, so it takes two calls. The first starts the hash in the slot `hash`, and the second reads the message's
// last `length` bytes from `message`. Earlier pieces of a long message go through absorb_message in between.
#include "protocol/scheme.h"
#include "exports/calls.h"
#include "exports/message.h"

static OUTLINED void finish_hash(number *r, unsigned length) {
  absorb_message(FLAG_MESSAGE_CONTINUES, length);
  scheme_finish_hash(r, message_hash());
}

static expanded_key *current_key(void) {
  _Static_assert(sizeof(expanded_key) <= sizeof io.second_secret, "the expanded key fits its slot");
  return (expanded_key *)io.second_secret;
}

// The nonce is kept in `secret`, which is free once the key has been expanded.
static number *current_nonce(void) {
  return (number *)io.secret;
}

// Expands the secret key in `secret` into `second_secret`. Returns the expanded key's size in bytes, or 0 if the key is
// out of range.
size_t expand_secret(void) {
  return scheme_expand(current_key(), io.secret) ? sizeof(expanded_key) : 0;
}

// Step 1 of signing: starts the nonce's hash in `hash`, from the expanded key in `second_secret` and any auxiliary
// bytes in `entropy`.
void start_signing(void) {
  scheme_start_nonce(message_hash(), current_key(), io.entropy);
}

// Step 2: finishes that hash with `message`, and writes the nonce to `secret` and R to the first half of `signature`.
// It then starts the challenge's hash, with the public key from `second_secret`. Returns false if the standard refuses
// the nonce.
bool commit_to_nonce(unsigned length) {
  finish_hash(current_nonce(), length);
  if (!scheme_commit(io.signature, current_nonce()))
    return false;
  scheme_start_challenge(message_hash(), io.signature, current_key()->key);
  return true;
}

// Step 3: finishes the challenge's hash with `message`, and writes s = k + e a to the second half of `signature`. It
// reads the nonce k from `secret`, and a from `second_secret`.
void finish_signing(unsigned length) {
  number response;
  finish_hash(&response, length);
  modn_mul(&response, &response, &current_key()->secret);
  modn_add(&response, &response, current_nonce());
  modn_write(io.signature + SCHEME_BYTES, &response);
}

// Returns the status of the public key in `key`, under the strict rule.
unsigned check_key_var(void) {
  affine key;
  return scheme_decode_key_var(&key, io.key);
}

// Step 1 of making a claim (see protocol/scheme.h): starts the challenge's hash in `hash`, from `signature` and `key`.
void start_claim(void) {
  scheme_start_challenge(message_hash(), io.signature, io.key);
}

// Step 2: finishes that hash with `message`, and writes the claim for `signature` and `key` to `result`. Returns the
// claim's size in bytes.
size_t finish_claim(unsigned length) {
  claim *made = (claim *)io.result;
  finish_hash(&made->challenge, length);
  memcpy(made->commitment, io.signature, SCHEME_BYTES);
  memcpy(made->response, io.signature + SCHEME_BYTES, SCHEME_BYTES);
  memcpy(made->key, io.key, SCHEME_BYTES);
  return sizeof(claim);
}

// Verifies the claim in `result`. Returns STATUS_OK or the reason that it fails, plus STATUS_SECOND_ARGUMENT if R does
// not decode.
unsigned verify_claim_var(bool lenient) {
  const claim *c = (const claim *)io.result;
  affine points[2];
  number s;
  unsigned outcome =
      scheme_decode_var(points, (const uint8_t *const[]){c->key, c->commitment}, 1 + SCHEME_DECODES_R, lenient);
  if (outcome == STATUS_OK)
    outcome = scheme_check_key_var(&points[0], lenient);
  if (outcome != STATUS_OK)
    return outcome;
  if (!modn_read(&s, c->response))
    return STATUS_SIGNATURE_RANGE;
  return scheme_holds_var(&s, &c->challenge, points, c->commitment) ? STATUS_OK : STATUS_MISMATCH;
}
