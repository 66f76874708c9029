// Signatures of protocol/scheme.h. Each hash takes the message after its own prefix, so a call that starts one comes
// before the message is fed, and the next call gets the message's last `length` bytes.
#include "protocol/scheme.h"
#include "exports/calls.h"
#include "exports/message.h"
#include "multiply/sum.h"

static OUTLINED void finish_hash(number *r, unsigned length) {
  absorb_message(FLAG_MESSAGE_CONTINUES, length);
  scheme_finish_hash(r, message_hash());
}

static signer *current_signer(void) {
  _Static_assert(sizeof(signer) <= sizeof io.second_secret, "the signer fits its slot");
  return (signer *)io.second_secret;
}

// From `secret`, into `result`.
bool derive_key(void) {
  return scheme_public_key(io.result, io.secret);
}

// The three steps of signing with `secret` and `entropy`, into `signature`.
bool start_signing(void) {
  return scheme_start_nonce(current_signer(), message_hash(), io.secret, io.entropy);
}

bool commit_to_nonce(unsigned length) {
  signer *s = current_signer();
  finish_hash(&s->nonce, length);
  if (!scheme_commit(s, io.signature))
    return false;
  scheme_start_challenge(message_hash(), io.signature, s->key);
  return true;
}

void finish_signing(unsigned length) {
  const signer *s = current_signer();
  number response;
  finish_hash(&response, length);
  modn_mul(&response, &response, &s->secret);
  modn_add(&response, &response, &s->nonce);
  scheme_write_scalar(io.signature + SCHEME_BYTES, &response);
}

unsigned check_key_var(bool lenient) {
  affine points[2];
  return scheme_decode_var(points, (const uint8_t *const[2]){io.key}, 1, lenient);
}

// The two steps that make a claim of `signature`, `key` and the message, in `result`.
void start_claim(void) {
  scheme_start_challenge(message_hash(), io.signature, io.key);
}

// All that verification needs, with no message. ts/curve/protocols/scheme knows only its size.
typedef struct {
  uint8_t commitment[SCHEME_BYTES], response[SCHEME_BYTES], key[SCHEME_BYTES];
  number challenge;
} __attribute__((may_alias)) claim;

size_t finish_claim(unsigned length) {
  claim *made = (claim *)io.result;
  finish_hash(&made->challenge, length);
  memcpy(made->commitment, io.signature, SCHEME_BYTES);
  memcpy(made->response, io.signature + SCHEME_BYTES, SCHEME_BYTES);
  memcpy(made->key, io.key, SCHEME_BYTES);
  return sizeof(claim);
}

static OUTLINED unsigned open_claim_var(affine points[2], number *s, const claim *c, unsigned count, bool lenient) {
  unsigned outcome = scheme_decode_var(points, (const uint8_t *const[]){c->key, c->commitment}, count, lenient);
  scheme_read_scalar(s, c->response);
  return outcome == STATUS_OK && !number_is_below(s, &order.n) ? STATUS_SIGNATURE_RANGE : outcome;
}

// Of the claim in `result`.
unsigned verify_claim_var(bool lenient) {
  const claim *c = (const claim *)io.result;
  affine points[2];
  number s, negated;
  point expected;
  unsigned outcome = open_claim_var(points, &s, c, 1 + SCHEME_DECODES_R, lenient);
  if (outcome != STATUS_OK)
    return outcome;
  modn_negate(&negated, &c->challenge);
  multiply_double_var(&expected, &s, &points[0], &negated);
  return scheme_matches_var(&expected, c->commitment, &points[1]) ? STATUS_OK : STATUS_MISMATCH;
}

// A batch holds when the sum of z (R + e A - s G) passes for 0, for a weight z of 128 bits with each claim. If one
// claim is false, at most one value of its z hides that. The weights come from a hash of all the claims, as in BIP 340,
// so a forger who changes a claim to suit them changes them too.
enum { WEIGHT_BYTES = 16, WEIGHTS_PER_DIGEST = MAX_DIGEST_BYTES / WEIGHT_BYTES };

static struct {
  uint8_t seed[MAX_DIGEST_BYTES], weights[WEIGHTS_PER_DIGEST][WEIGHT_BYTES];
  uint32_t weights_drawn;
  number weighted_responses;
} batch;

// `result` has the SHA-512 of the `count` claims that will be added.
void start_batch(unsigned count) {
  memset(&batch, 0, sizeof batch);
  memcpy(batch.seed, io.result, sizeof batch.seed);
  sum_start(2 * count + 1);
}

// Four at a time, from SHA-512(seed || how many came before).
static OUTLINED void draw_weight(number *weight) {
  unsigned place = batch.weights_drawn % WEIGHTS_PER_DIGEST;
  if (place == 0) {
    hash_state hash;
    hash_start(&hash, HASH_SHA512);
    hash_absorb(&hash, batch.seed, sizeof batch.seed);
    hash_absorb(&hash, (const uint8_t *)&batch.weights_drawn, sizeof batch.weights_drawn);
    hash_finish(&hash, (uint8_t *)batch.weights);
  }
  number_from_bytes(weight, batch.weights[place], WEIGHT_BYTES);
  batch.weights_drawn++;
}

// The claims are in `message`. Sets a byte of `result` for each that is well formed: the rest are false, and stay out
// of the sum.
void add_claims_var(unsigned count, bool lenient) {
  for (unsigned i = 0; i < count; i++) {
    const claim *c = (const claim *)io.message + i;
    affine points[2];
    number s, weight;
    io.result[i] = open_claim_var(points, &s, c, 2, lenient) == STATUS_OK;
    if (!io.result[i])
      continue;
    draw_weight(&weight);
    sum_add_var(&points[1], &weight);
    modn_mul(&s, &s, &weight);
    modn_add(&batch.weighted_responses, &batch.weighted_responses, &s);
    modn_mul(&weight, &weight, &c->challenge);
    sum_add_var(&points[0], &weight);
  }
}

bool batch_holds_var(void) {
  point difference;
  modn_negate(&batch.weighted_responses, &batch.weighted_responses);
  sum_add_var(&base_point, &batch.weighted_responses);
  sum_finish_var(&difference);
  return scheme_accepts_var(&difference);
}
