// X25519: RFC 7748, section 6.1. Both take `secret`, and leave a u coordinate in `result`.
#include "exports/calls.h"
#include "group/guard.h"
#include "group/rfc8032.h"
#include "multiply/multiply.h"
#include "multiply/x_ladder.h"

// By the Edwards form's table, three times as fast as the ladder.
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

// With the peer's `key`. Returns false when the result is 0, which the key's small order alone decides.
bool agree_u(void) {
  number k;
  fe u;
  scalar_read_clamped(&k, io.secret);
  coordinate_read(&u, io.key);
  multiply_x_ladder(&u, &u, &k);
  coordinate_write(io.result, &u);
  return !fe_is_zero(&u);
}
