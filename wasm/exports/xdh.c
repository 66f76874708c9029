// X25519: RFC 7748, section 6.1.
#include "exports/calls.h"
#include "group/guard.h"
#include "group/rfc8032.h"
#include "multiply/multiply.h"
#include "multiply/x_ladder.h"

// Reads the secret key from `secret`, and writes its public u coordinate to `result`. It uses the base point's table on
// the Edwards form of the curve, which is three times as fast as the ladder.
void derive_u(void) {
  number k;
  point product;
  affine key;
  scalar_read_clamped(&k, io.secret);
  modn_reduce(&k, &k);
  multiply_base(&product, &k);
  point_to_affine_guarded(&key, &product);
  affine_encode_u(io.result, &key);
}

// Reads the secret key from `secret` and the peer's u from `key`, and writes the shared u to `result`. Returns false if
// that is 0, which depends only on whether the peer's key has small order, and so is public.
bool agree_u(void) {
  number k;
  fe u;
  scalar_read_clamped(&k, io.secret);
  coordinate_read(&u, io.key);
  multiply_x_ladder(&u, &u, &k);
  coordinate_write(io.result, &u);
  return !fe_is_zero(&u);
}
