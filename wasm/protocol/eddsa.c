// Ed25519: RFC 8032, section 5.1, with the cofactored equation, under which a batch and a single check always agree.
#include "protocol/eddsa.h"
#include "group/guard.h"
#include "group/rfc8032.h"
#include "multiply/odd_digits.h"

OUTLINED void eddsa_expand(number *scalar, uint8_t digest[2 * SCHEME_BYTES], const uint8_t *secret_key) {
  hash_state hash;
  hash_start(&hash, HASH_SHA512);
  hash_absorb(&hash, secret_key, SCHEME_BYTES);
  hash_finish(&hash, digest);
  scalar_read_clamped(scalar, digest);
}

static OUTLINED void encode_multiple(uint8_t *bytes, const number *k) {
  point product;
  affine p;
  multiply_base(&product, k);
  point_to_affine_guarded(&p, &product);
  affine_encode(bytes, &p);
}

// Section 5.1.6, step 1.
bool scheme_expand(expanded_key *s, const uint8_t *secret_key) {
  uint8_t digest[2 * SCHEME_BYTES];
  eddsa_expand(&s->secret, digest, secret_key);
  modn_reduce(&s->secret, &s->secret);
  memcpy(s->prefix, digest + SCHEME_BYTES, SCHEME_BYTES);
  encode_multiple(s->key, &s->secret);
  return true;
}

// Step 2.
void scheme_start_nonce(hash_state *hash, const expanded_key *s, const uint8_t *auxiliary) {
  (void)auxiliary;
  hash_start(hash, HASH_SHA512);
  hash_absorb(hash, s->prefix, SCHEME_BYTES);
}

// Step 3.
bool scheme_commit(uint8_t *commitment, number *nonce) {
  encode_multiple(commitment, nonce);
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

OUTLINED bool scheme_accepts_var(point *difference) {
  point_double_times(difference, 3);
  return point_is_identity_var(difference);
}

unsigned scheme_decode_var(affine points[], const uint8_t *const bytes[], unsigned count, bool lenient) {
  return points_decode_var(points, bytes, count, lenient);
}

// Anyone can sign under a key of small order, so the strict rule refuses those.
status scheme_check_key_var(const affine *key, bool lenient) {
  if (lenient)
    return STATUS_OK;
  point p;
  point_from_affine(&p, key);
  return scheme_accepts_var(&p) ? STATUS_SMALL_ORDER : STATUS_OK;
}

// Section 5.1.7, step 3.
bool scheme_matches_var(point *expected, const uint8_t *commitment, const affine *decoded) {
  (void)commitment;
  table_entry entry;
  entry_from_affine(&entry, decoded);
  add_digit_var(expected, &entry, (odd_digit){0, ~0U});
  return scheme_accepts_var(expected);
}
