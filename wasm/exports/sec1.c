// SEC 1 points, from the encoding in `key`.
#include "group/sec1.h"
#include "exports/points.h"

status decode_point_var(bool want_point) {
  affine p;
  status outcome = point_decode_var(&p, io.key);
  if (outcome == STATUS_OK && want_point)
    give_point(&p);
  return outcome;
}
