// The arithmetic of ECDSA (SEC 1, section 4.1), apart from hashing, nonces and key validation.
// `digest` is the hash's leading bits, reduced modulo n.
#pragma once

#include "multiply/multiply.h"

typedef struct {
  number r, s;
  uint32_t recovery; // bit 0: the compression bit of R; bit 1: its x is not below n
} ecdsa_signature;

// Returns false, which is public, when this nonce gives r = 0 or s = 0.
bool ecdsa_sign(ecdsa_signature *signature, const number *digest, const number *secret, const number *nonce);
// Replaces s by n - s if it is above n / 2, and flips the recovery bit to match.
void ecdsa_lower_s(ecdsa_signature *signature);

// To verify, get u and v from the first function, compute R = u G + v Q for the public key Q, and pass R to the second.
// r and s must be in [1, n - 1].
void ecdsa_verification_scalars_var(number *u, number *v, const ecdsa_signature *signature, const number *digest);
bool ecdsa_matches_var(const point *big_r, const number *r);
bool ecdsa_recovery_matches_var(const point *big_r, uint32_t recovery);

// Needs a curve of cofactor 1. Returns false if no public key fits the signature and its recovery bits.
bool ecdsa_recover_var(point *public_key, const ecdsa_signature *signature, const number *digest);
