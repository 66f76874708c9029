// The two encodings of edwards25519's points: RFC 8032's and ristretto255's. Bytes arrive in `second_key`, and leave in
// `result`. points.h says where the points lie.
#include "exports/points.h"
#include "group/ristretto.h"

// A point of any order.
status decode_edwards_var(bool want_point) {
  affine p;
  status outcome = (status)points_decode_var(&p, (const uint8_t *const[]){io.second_key}, 1, false);
  if (outcome == STATUS_OK && want_point)
    give_point(&p);
  return outcome;
}

status decode_ristretto(void) {
  affine p;
  status outcome = ristretto_decode(&p, io.second_key);
  if (outcome == STATUS_OK)
    give_point(&p);
  return outcome;
}

bool encode_ristretto(void) {
  return ristretto_encode(io.result, FIRST_POINT);
}

bool ristretto_points_equal(void) {
  return ristretto_equal(FIRST_POINT, SECOND_POINT);
}

// From the 64 bytes in `secret`, where an expansion leaves them.
void map_to_ristretto(void) {
  ristretto_from_uniform(FIRST_POINT, io.secret);
}
