// Decodes and validates the SEC 1 encoding in `key`, and returns a status. If the encoding is valid and `want_point` is
// set, it writes the settled point (see points.h) over it, and the point's record to `result`.
#include "group/sec1.h"
#include "exports/points.h"

status decode_point_var(bool want_point) {
  affine p;
  status outcome = point_decode_var(&p, io.key);
  if (outcome == STATUS_OK && want_point)
    give_point(&p);
  return outcome;
}
