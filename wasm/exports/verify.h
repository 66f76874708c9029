// The steps of an ECDSA verification before and after its multiplication, which single and batch verification share.
#pragma once

#include "exports/calls.h"
#include "protocol/ecdsa.h"

typedef struct {
  ecdsa_signature signature;
  affine key;
  number digest, u, v;
} verification;

// Reads and checks the slots `key`, `signature` and `message`. It leaves u and v to the caller.
status begin_verification_var(verification *work, unsigned flags, unsigned length);
// Gives the verdict, once the caller has computed big_r = u G + v key.
status conclude_verification_var(const verification *work, const point *big_r, unsigned flags);
