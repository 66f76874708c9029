// Batch verification of the claims of protocol/scheme.h. Each claim gets a weight z of 128 bits, and the batch holds if
// scheme_accepts_var accepts the sum of z (R + e A - s G). If one claim is false, at most one value of its z hides
// that. The weights come from a hash of all the claims, as in BIP 340, so a forger who changes a claim to suit the
// weights changes the weights too.
#include "exports/calls.h"
#include "multiply/sum.h"
#include "protocol/scheme.h"

enum { WEIGHT_BYTES = 16, WEIGHTS_PER_DIGEST = MAX_DIGEST_BYTES / WEIGHT_BYTES };

static struct {
  uint8_t seed[MAX_DIGEST_BYTES], weights[WEIGHTS_PER_DIGEST][WEIGHT_BYTES];
  uint32_t weights_drawn;
  number weighted_responses;
  // Consecutive claims under the same key decode it only once, and share one term of the sum for it.
  bool has_key;
  number encoded_key, weighted_challenges;
  affine key;
} batch;

// Starts a batch of `count` claims. Reads the SHA-512 of all those claims from `result`, as the seed of the weights.
void start_batch(unsigned count) {
  memset(&batch, 0, sizeof batch);
  memcpy(batch.seed, io.result, sizeof batch.seed);
  sum_start(2 * count + 1);
}

// Draws the next weight. Each SHA-512(seed || the number of weights drawn so far) gives four of them.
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

static OUTLINED void add_key_term_var(void) {
  if (batch.has_key)
    sum_add_var(&batch.key, &batch.weighted_challenges);
}

// Decodes R, and makes the claim's key the batch's current key, after adding the previous key's term to the sum.
// Returns whether both R and the key are valid.
static bool open_points_var(affine *commitment, const claim *c, bool lenient) {
  const uint8_t *const bytes[] = {c->commitment, c->key};
  number encoded_key;
  memcpy(&encoded_key, c->key, SCHEME_BYTES);
  if (batch.has_key && number_equals(&encoded_key, &batch.encoded_key))
    return scheme_decode_var(commitment, bytes, 1, lenient) == STATUS_OK;

  affine points[2];
  if (scheme_decode_var(points, bytes, 2, lenient) != STATUS_OK ||
      scheme_check_key_var(&points[1], lenient) != STATUS_OK)
    return false;
  add_key_term_var();
  *commitment = points[0];
  batch.has_key = true;
  batch.key = points[1];
  batch.encoded_key = encoded_key;
  batch.weighted_challenges = (number){0};
  return true;
}

static OUTLINED void add_weighted(number *sum, const number *weight, const number *value) {
  number product;
  modn_mul(&product, weight, value);
  modn_add(sum, sum, &product);
}

// Adds the `count` claims in `message` to the batch. Sets byte i of `result` to 1 if claim i is well formed. Otherwise
// the byte is 0, and the claim is false and is left out of the sum.
void add_claims_var(unsigned count, bool lenient) {
  for (unsigned i = 0; i < count; i++) {
    const claim *c = (const claim *)io.message + i;
    affine commitment;
    number s, weight;
    io.result[i] = modn_read(&s, c->response) && open_points_var(&commitment, c, lenient);
    if (!io.result[i])
      continue;
    draw_weight(&weight);
    sum_add_var(&commitment, &weight);
    add_weighted(&batch.weighted_responses, &weight, &s);
    add_weighted(&batch.weighted_challenges, &weight, &c->challenge);
  }
}

// Finishes the batch, and returns whether its well-formed claims hold. It touches no slot.
bool batch_holds_var(void) {
  point difference;
  modn_negate(&batch.weighted_responses, &batch.weighted_responses);
  add_key_term_var();
  sum_add_var(&base_point, &batch.weighted_responses);
  sum_finish_var(&difference);
  return scheme_accepts_var(&difference);
}
