// The arithmetic of key agreement, on keys that are already validated. Constant time in the secrets.
#pragma once

#include "multiply/multiply.h"

// SEC 1, sections 3.3.1 and 3.3.2.
void ecdh_shared_x(number *x, const number *secret, const affine *peer, bool with_cofactor);

// SEC 1, section 3.4. Computes the party's own ephemeral public key on the way. Returns false, which is public, when
// the shared point is the identity.
bool mqv_shared_x(number *x, const number *static_secret, const number *ephemeral_secret, const affine *peer_static,
                  const affine *peer_ephemeral);
