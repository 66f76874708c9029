// The timed loops over the protocols: one party's arithmetic, its ephemeral key included, with no hashing and no key
// validation. Each leaves two numbers in data->result.
#include "lab/curve_loops.h"
#include "protocol/agreement.h"
#include "protocol/ecdsa.h"

static void load_peer(affine *r, const loop_data *data, unsigned index) {
  const coordinates *peer = &data->peer[index % LOOP_PEERS];
  affine_load(r, &peer->x, &peer->y);
}

// The secret key is scalar[0], and each signature's s is the next digest. The result is the last (r, s).
EXPORT void loop_sign(loop_data *data, unsigned first, unsigned count) {
  ecdsa_signature signature = {.s = data->digest[0]};
  for (unsigned pass = first; pass != first + count; pass++) {
    number digest = signature.s;
    ecdsa_sign(&signature, &digest, &data->scalar[0], scalar_of_pass(data, pass));
  }
  data->result = (coordinates){signature.r, signature.s};
}

// The result is the number of signatures that were accepted, and the number that were not.
EXPORT void loop_verify(loop_data *data, unsigned first, unsigned count) {
  uint32_t accepted = 0;
  for (unsigned pass = first; pass != first + count; pass++) {
    ecdsa_signature signature = {.r = data->r, .s = *scalar_of_pass(data, pass)};
    affine key;
    number u, v;
    point big_r;
    load_peer(&key, data, 0);
    ecdsa_verification_scalars_var(&u, &v, &signature, &data->digest[pass % LOOP_SCALARS]);
    multiply_double_var(&big_r, &u, &key, &v);
    accepted += ecdsa_matches_var(&big_r, &signature.r);
  }
  data->result = (coordinates){{{accepted}}, {{count - accepted}}};
}

// Each pass's ephemeral public key is the next pass's peer. The result is the last shared x and ephemeral key's x.
EXPORT void loop_ecdh(loop_data *data, unsigned first, unsigned count) {
  affine peer;
  load_peer(&peer, data, 0);
  for (unsigned pass = first; pass != first + count; pass++) {
    point ephemeral;
    number y;
    ecdh_shared_x(&data->result.x, scalar_of_pass(data, pass), &peer, false);
    multiply_base(&ephemeral, scalar_of_pass(data, pass));
    point_to_affine(&peer, &ephemeral);
    affine_store(&data->result.y, &y, &peer);
  }
}

// Each shared x, reduced modulo n, is the next static secret. The result is the last shared x and that secret.
EXPORT void loop_mqv(loop_data *data, unsigned first, unsigned count) {
  number *shared = &data->result.x, *secret = &data->result.y;
  *secret = data->digest[0];
  for (unsigned pass = first; pass != first + count; pass++) {
    affine peer_static, peer_ephemeral;
    load_peer(&peer_static, data, pass);
    load_peer(&peer_ephemeral, data, pass + 1);
    mqv_shared_x(shared, secret, scalar_of_pass(data, pass), &peer_static, &peer_ephemeral);
    modn_reduce(secret, shared);
  }
}
