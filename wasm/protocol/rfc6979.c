#include "protocol/rfc6979.h"

static OUTLINED void start_with_v(const nonce_generator *generator, hash_state *state) {
  *state = generator->key.inner;
  hash_absorb(state, generator->v, digest_bytes(state->algorithm));
}

// V = HMAC_K(V).
static OUTLINED void advance(nonce_generator *generator) {
  hash_state state;
  start_with_v(generator, &state);
  hmac_finish(&generator->key, &state, generator->v);
}

// K = HMAC_K(V || seed || extra), then advance.
static OUTLINED void rekey(nonce_generator *generator, const uint8_t *seed, unsigned seed_length, const uint8_t *extra,
                           unsigned extra_length) {
  hash_state state;
  uint8_t key[MAX_DIGEST_BYTES];
  start_with_v(generator, &state);
  hash_absorb(&state, seed, seed_length);
  hash_absorb(&state, extra, extra_length);
  hmac_finish(&generator->key, &state, key);
  hmac_set_key(&generator->key, state.algorithm, key);
  advance(generator);
}

void nonce_seed(nonce_generator *generator, hash_algorithm algorithm, const number *secret, const number *digest,
                const uint8_t *extra, unsigned extra_length) {
  // The first key is all zeros, so its two blocks are compressed only when the hash changes.
  static hmac_key zero_key;
  if (zero_key.outer.length == 0 || zero_key.outer.algorithm != algorithm) {
    memset(generator->v, 0, sizeof generator->v);
    hmac_set_key(&generator->key, algorithm, generator->v);
    zero_key = generator->key;
  }
  generator->key = zero_key;
  memset(generator->v, 1, sizeof generator->v);
  generator->drawn = false;

  uint8_t seed[1 + 2 * sizeof(number)];
  number_to_bytes(seed + 1, order.bytes, secret);
  number_to_bytes(seed + 1 + order.bytes, order.bytes, digest);
  for (uint8_t separator = 0; separator < 2; separator++) {
    seed[0] = separator;
    rekey(generator, seed, 1 + 2 * order.bytes, extra, extra_length);
  }
}

void nonce_draw(nonce_generator *generator, number *k) {
  if (generator->drawn)
    rekey(generator, &(uint8_t){0}, 1, NULL, 0);
  generator->drawn = true;

  uint8_t candidate[sizeof(number) + MAX_DIGEST_BYTES];
  unsigned step = digest_bytes(generator->key.inner.algorithm);
  for (unsigned length = 0; length < order.bytes; length += step) {
    advance(generator);
    memcpy(candidate + length, generator->v, step);
  }
  modn_from_leading_bits(k, candidate, order.bytes);
}
