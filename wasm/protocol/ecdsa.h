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
// Takes s into the lower half, with the recovery bit to match.
void ecdsa_lower_s(ecdsa_signature *signature);

// Verification is these two around R = u G + v Q. r and s are in [1, n - 1].
void ecdsa_verification_scalars_var(number *u, number *v, const ecdsa_signature *signature, const number *digest);
bool ecdsa_matches_var(const point *big_r, const number *r);
bool ecdsa_recovery_matches_var(const point *big_r, uint32_t recovery);

// Cofactor 1 only. Returns false when the signature names no point.
bool ecdsa_recover_var(point *public_key, const ecdsa_signature *signature, const number *digest);
