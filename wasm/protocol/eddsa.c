// Ed25519: RFC 8032, section 5.1, with the cofactored equation, under which a batch and a single check always agree.
#include "protocol/eddsa.h"
#include "group/rfc8032.h"
#include "multiply/odd_digits.h"

OUTLINED void eddsa_expand(number *scalar, uint8_t digest[2 * SCHEME_BYTES], const uint8_t *secret_key) {
  hash_state hash;
  hash_start(&hash, HASH_SHA512);
  hash_absorb(&hash, secret_key, SCHEME_BYTES);
  hash_finish(&hash, digest);
  scalar_read_clamped(scalar, digest);
}

bool scheme_public_key(uint8_t *key, const uint8_t *secret_key) {
  uint8_t digest[2 * SCHEME_BYTES];
  number secret;
  point a;
  eddsa_expand(&secret, digest, secret_key);
  modn_reduce(&secret, &secret);
  multiply_base(&a, &secret);
  points_encode(&key, &a, 1);
  return true;
}

// Section 5.1.6, step 2.
bool scheme_start_nonce(signer *s, hash_state *hash, const uint8_t *secret_key, const uint8_t *auxiliary) {
  (void)auxiliary;
  uint8_t digest[2 * SCHEME_BYTES];
  eddsa_expand(&s->secret, digest, secret_key);
  modn_reduce(&s->secret, &s->secret);
  hash_start(hash, HASH_SHA512);
  hash_absorb(hash, digest + SCHEME_BYTES, SCHEME_BYTES);
  return true;
}

// Step 3. A is computed afresh: signing one message under two different claimed keys would reveal the secret.
bool scheme_commit(signer *s, uint8_t *commitment) {
  point points[2];
  multiply_base(&points[0], &s->secret);
  multiply_base(&points[1], &s->nonce);
  points_encode((uint8_t *const[]){s->key, commitment}, points, 2);
  return true;
}

// Step 4.
void scheme_start_challenge(hash_state *hash, const uint8_t *commitment, const uint8_t *key) {
  hash_start(hash, HASH_SHA512);
  hash_absorb(hash, commitment, SCHEME_BYTES);
  hash_absorb(hash, key, SCHEME_BYTES);
}

OUTLINED void scheme_finish_hash(number *r, hash_state *hash) {
  number halves[2];
  hash_finish(hash, (uint8_t *)halves);
  modn_reduce_long(r, halves, 2);
}

void scheme_write_scalar(uint8_t *bytes, const number *s) {
  memcpy(bytes, s, SCHEME_BYTES);
}

void scheme_read_scalar(number *s, const uint8_t *bytes) {
  memcpy(s, bytes, SCHEME_BYTES);
}

OUTLINED bool scheme_accepts_var(point *difference) {
  point_double_times(difference, 3);
  return point_is_identity_var(difference);
}

// Anyone can sign under a key of small order, so the strict rule refuses those.
unsigned scheme_decode_var(affine points[2], const uint8_t *const bytes[2], unsigned count, bool lenient) {
  unsigned outcome = points_decode_var(points, bytes, count, lenient);
  if (outcome != STATUS_OK || lenient)
    return outcome;
  point key;
  point_from_affine(&key, &points[0]);
  return scheme_accepts_var(&key) ? STATUS_SMALL_ORDER : STATUS_OK;
}

// Section 5.1.7, step 3.
bool scheme_matches_var(point *expected, const uint8_t *commitment, const affine *decoded) {
  (void)commitment;
  table_entry entry;
  entry_from_affine(&entry, decoded);
  add_digit_var(expected, &entry, (odd_digit){0, ~0U});
  return scheme_accepts_var(expected);
}
