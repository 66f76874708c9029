// Ed25519: RFC 8032, section 5.1, with the cofactored equation, under which a batch and a single check always agree.
#include "protocol/eddsa.h"
#include "group/guard.h"
#include "group/rfc8032.h"
#include "multiply/fraction.h"
#include "multiply/interleaved.h"
#include "multiply/streams.h"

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

// Section 5.1.7, step 3, with scalars of half the length: Pornin, "Optimized lattice basis reduction in dimension 2,
// and fast Schnorr and EdDSA signature verification" (2020). For e = u / v, the equation is multiplied by v. That
// changes no verdict, since 8 times any point is in the subgroup, and v is not 0 modulo n.
bool scheme_holds_var(const number *s, const number *e, const affine points[], const uint8_t *commitment) {
  (void)commitment;
  signed_number factors[2]; // of A and R
  window_entry tables[2][POINT_MULTIPLES];
  stream streams[2 + BASE_RUNS];
  number vs, half = {0};
  point difference;
  scalar_as_fraction_var(&factors[0], &factors[1], e);
  modn_mul(&vs, &factors[1].magnitude, s);
  for (unsigned i = 0; i < 2; i++) {
    split_tables(tables[i], POINT_MULTIPLES, &points[i], fe_inv_var);
    open_stream_var(&streams[i], &factors[i], tables[i], POINT_WIDTH);
    memcpy(&half, &vs.word[i * NUMBER_WORDS / 2], sizeof half / 2);
    open_stream_var(&streams[2 + i], &(signed_number){half, ~factors[1].negative}, &base_multiples[i * BASE_MULTIPLES],
                    BASE_WIDTH);
  }
  run_streams_var(&difference, streams, 2 + BASE_RUNS);
  return scheme_accepts_var(&difference);
}
