// The two encodings of edwards25519's points: RFC 8032's and ristretto255's. points.h defines "settled".
#include "exports/points.h"
#include "group/ristretto.h"

// Decodes RFC 8032's encoding of a point of any order from `second_key`, and returns a status. If the encoding is valid
// and `want_point` is set, it writes the settled point to `key` and its record to `result`.
status decode_edwards_var(bool want_point) {
  affine p;
  status outcome = (status)points_decode_var(&p, (const uint8_t *const[]){io.second_key}, 1, false);
  if (outcome == STATUS_OK && want_point)
    give_point(&p);
  return outcome;
}

// Decodes the ristretto255 element in `second_key`, and returns a status. If the encoding is valid, it writes the
// settled point to `key` and its record to `result`.
status decode_ristretto(void) {
  affine p;
  status outcome = ristretto_decode(&p, io.second_key);
  if (outcome == STATUS_OK)
    give_point(&p);
  return outcome;
}

// Writes the encoding of the point in `key` to `result`. Returns whether the point represents a ristretto255 element.
bool encode_ristretto(void) {
  return ristretto_encode(io.result, FIRST_POINT);
}

// Returns whether the points in `key` and `second_key` represent the same ristretto255 element.
bool ristretto_points_equal(void) {
  return ristretto_equal(FIRST_POINT, SECOND_POINT);
}

// Maps the 64 uniform bytes in `secret`, where finish_expansion leaves them, to a point in `key`.
void map_to_ristretto(void) {
  ristretto_from_uniform(FIRST_POINT, io.secret);
}
