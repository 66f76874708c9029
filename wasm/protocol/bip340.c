// BIP 340, on secp256k1. A point is named by its x, and stands for the one with an even y.
#include "group/guard.h"
#include "group/sec1.h"
#include "group/weierstrass.h"
#include "protocol/scheme.h"

typedef enum { TAG_AUXILIARY, TAG_NONCE, TAG_CHALLENGE, TAGS } tag;

// Starts a tagged hash, which is SHA-256 with the prefix SHA-256(tag) || SHA-256(tag). The prefix is exactly one block,
// so the state after it is computed once and kept.
static OUTLINED void start_tagged(hash_state *hash, tag which) {
  static const char names[TAGS][18] = {"BIP0340/aux", "BIP0340/nonce", "BIP0340/challenge"};
  static const uint8_t lengths[TAGS] = {11, 13, 17};
  static hash_state started[TAGS];
  if (started[which].length == 0) {
    uint8_t digest[SCHEME_BYTES];
    hash_state fresh;
    hash_start(&fresh, HASH_SHA256);
    hash_absorb(&fresh, (const uint8_t *)names[which], lengths[which]);
    hash_finish(&fresh, digest);
    hash_start(&fresh, HASH_SHA256);
    for (int twice = 0; twice < 2; twice++)
      hash_absorb(&fresh, digest, SCHEME_BYTES);
    started[which] = fresh;
  }
  *hash = started[which];
}

// Writes the x of k G, and negates k if its y is odd. Returns whether k is in [1, n - 1].
static OUTLINED bool multiply_to_even(uint8_t *bytes, number *k) {
  if (!modn_is_valid(k))
    return false;
  point product;
  affine p;
  number x, y, negated;
  multiply_base(&product, k);
  point_to_affine_guarded(&p, &product);
  affine_store(&x, &y, &p);
  number_to_bytes(bytes, SCHEME_BYTES, &x);
  modn_negate(&negated, k);
  number_select(k, choice_from_bit(y.word[0] & 1), &negated, k);
  return true;
}

bool scheme_expand(expanded_key *s, const uint8_t *secret_key) {
  modn_read(&s->secret, secret_key);
  return multiply_to_even(s->key, &s->secret);
}

// "Default Signing": t is the secret XOR the auxiliary bytes' hash, and the nonce is the hash of t, the key and the
// message.
void scheme_start_nonce(hash_state *hash, const expanded_key *s, const uint8_t *auxiliary) {
  uint8_t t[SCHEME_BYTES], pad[SCHEME_BYTES];
  start_tagged(hash, TAG_AUXILIARY);
  hash_absorb(hash, auxiliary, SCHEME_BYTES);
  hash_finish(hash, pad);
  modn_write(t, &s->secret);
  for (int i = 0; i < SCHEME_BYTES; i++)
    t[i] ^= pad[i];
  start_tagged(hash, TAG_NONCE);
  hash_absorb(hash, t, SCHEME_BYTES);
  hash_absorb(hash, s->key, SCHEME_BYTES);
}

bool scheme_commit(uint8_t *commitment, number *nonce) {
  return multiply_to_even(commitment, nonce);
}

void scheme_start_challenge(hash_state *hash, const uint8_t *commitment, const uint8_t *key) {
  start_tagged(hash, TAG_CHALLENGE);
  hash_absorb(hash, commitment, SCHEME_BYTES);
  hash_absorb(hash, key, SCHEME_BYTES);
}

OUTLINED void scheme_finish_hash(number *r, hash_state *hash) {
  uint8_t digest[SCHEME_BYTES];
  hash_finish(hash, digest);
  modn_read(r, digest);
  modn_reduce(r, r);
}

// This is BIP 340's lift_x: y = (x^3 + b)^((p + 1) / 4). Two points share one paired exponentiation.
unsigned scheme_decode_var(affine points[], const uint8_t *const bytes[], unsigned count, bool lenient) {
  (void)lenient;
  fe roots[2];
  number value;
  for (unsigned i = 0; i < count; i++) {
    number_from_bytes(&value, bytes[i], SCHEME_BYTES);
    if (number_is_below(&field.largest, &value))
      return STATUS_COORDINATE_RANGE + i * STATUS_SECOND_ARGUMENT;
    fe_load(&points[i].x, &value);
    weierstrass_right_side(&roots[i], &points[i].x);
  }
  number_add(&value, &field.largest, &(number){{2}});
  number_shift_right(&value, &value, 2);
  fe_pow_each_var(roots, count, &value);
  for (unsigned i = 0; i < count; i++) {
    points[i].y = roots[i];
    if (!affine_is_on_curve(&points[i]))
      return STATUS_NOT_ON_CURVE + i * STATUS_SECOND_ARGUMENT;
    affine_negate_if(&points[i], choice_from_bit(fe_parity(&roots[i])), &points[i]);
  }
  return STATUS_OK;
}

status scheme_check_key_var(const affine *key, bool lenient) {
  (void)key, (void)lenient;
  return STATUS_OK;
}

bool scheme_accepts_var(point *difference) {
  return point_is_identity_var(difference);
}

// This computes s G - e A and compares its x with R's encoding. That takes an inversion, which costs less than the
// square root that would decode R.
bool scheme_holds_var(const number *s, const number *e, const affine points[], const uint8_t *commitment) {
  number negated;
  point expected;
  modn_negate(&negated, e);
  multiply_double_var(&expected, s, &points[0], &negated);
  if (point_is_identity_var(&expected))
    return false;
  affine p;
  number x, y, claimed;
  point_to_affine_var(&p, &expected);
  affine_store(&x, &y, &p);
  number_from_bytes(&claimed, commitment, SCHEME_BYTES);
  return number_equals(&x, &claimed) && y.word[0] % 2 == 0;
}
