// SEC 1's encoding, for the curves of equation.h.
#include "group/sec1.h"
#include "multiply/multiply.h"

// For a classroom group, JavaScript checks membership against its list of the group's points.
static bool is_in_subgroup_var(const affine *p) {
  if (group_is_classroom())
    return true;
  membership known = affine_membership_var(p);
  return known == NEEDS_MULTIPLICATION ? order_annihilates_var(p) : known == INSIDE_SUBGROUP;
}

// Full validation (sections 2.3.4 and 3.2.2.1) of an encoding whose first byte is 2, 3 or 4.
OUTLINED status point_decode_var(affine *r, const uint8_t *bytes) {
  number x, y;
  bool compressed = bytes[0] != 4;
  if (!record_coordinate(&x, bytes, 0) || (!compressed && !record_coordinate(&y, bytes, 1)))
    return STATUS_COORDINATE_RANGE;
  if (compressed)
    affine_load_x(&r->x, &x);
  else
    affine_load(r, &x, &y);
  if (compressed ? !affine_decompress_var(r, bytes[0] & 1) : !affine_is_on_curve(r))
    return STATUS_NOT_ON_CURVE;
  return is_in_subgroup_var(r) ? STATUS_OK : STATUS_NOT_IN_SUBGROUP;
}

OUTLINED bool affine_from_x_var(affine *r, const number *x, uint32_t bit) {
  if (number_is_below(&field.largest, x))
    return false;
  affine_load_x(&r->x, x);
  return affine_decompress_var(r, bit);
}

OUTLINED bool point_x_reduces_to_var(const point *p, const number *residue) {
  fe denominator, candidate;
  point_x_denominator(&denominator, p);
  for (number x = *residue; !number_is_below(&field.largest, &x);) {
    affine_load_x(&candidate, &x);
    fe_mul(&candidate, &candidate, &denominator);
    if (fe_equal_var(&candidate, &p->x))
      return true;
    if (number_add(&x, &x, &order.n))
      break;
  }
  return false;
}
