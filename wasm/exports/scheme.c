// Signatures of protocol/scheme.h. Each hash takes the message after its own prefix, so a call that starts one comes
// before the message is fed, and the next call gets the message's last `length` bytes.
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

// Once the key is expanded, `secret` is free.
static number *current_nonce(void) {
  return (number *)io.secret;
}

// From `secret`, into `second_secret`. Returns the expanded key's size, or 0 for a key out of range.
size_t expand_secret(void) {
  return scheme_expand(current_key(), io.secret) ? sizeof(expanded_key) : 0;
}

// The three steps of signing with the expanded key and `entropy`, into `signature`.
void start_signing(void) {
  scheme_start_nonce(message_hash(), current_key(), io.entropy);
}

bool commit_to_nonce(unsigned length) {
  finish_hash(current_nonce(), length);
  if (!scheme_commit(io.signature, current_nonce()))
    return false;
  scheme_start_challenge(message_hash(), io.signature, current_key()->key);
  return true;
}

void finish_signing(unsigned length) {
  number response;
  finish_hash(&response, length);
  modn_mul(&response, &response, &current_key()->secret);
  modn_add(&response, &response, current_nonce());
  modn_write(io.signature + SCHEME_BYTES, &response);
}

unsigned check_key_var(void) {
  affine key;
  return scheme_decode_key_var(&key, io.key);
}

// The two steps that make a claim of `signature`, `key` and the message, in `result`.
void start_claim(void) {
  scheme_start_challenge(message_hash(), io.signature, io.key);
}

size_t finish_claim(unsigned length) {
  claim *made = (claim *)io.result;
  finish_hash(&made->challenge, length);
  memcpy(made->commitment, io.signature, SCHEME_BYTES);
  memcpy(made->response, io.signature + SCHEME_BYTES, SCHEME_BYTES);
  memcpy(made->key, io.key, SCHEME_BYTES);
  return sizeof(claim);
}

// Of the claim in `result`.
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
