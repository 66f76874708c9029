// Calls on points and keys. A resulting point is left in `result`, as a record.
#include "exports/calls.h"
#include "exports/tables.h"
#include "group/encoding.h"

bool order_annihilates_base_var(void) {
  return has_order_n_var(&base_point);
}

// From the encoding in `key`.
status decode_point_var(bool want_record) {
  affine p;
  status outcome = point_decode_var(&p, io.key);
  if (outcome == STATUS_OK && want_record)
    record_write_affine(io.result, &p);
  return outcome;
}

// `secret` times the base point, the precomputed point or `key`.
status multiply_by(multiplicand base, bool scalar_is_public) {
  number k;
  point product;
  point_set_identity(&product);
  if (!modn_decode(&k, io.secret))
    return STATUS_BAD_SECRET;
  if (base == FROM_RECORD) {
    affine p;
    record_read(&p, io.key);
    if (scalar_is_public)
      multiply_point_var(&product, &p, &k);
    else
      multiply_point(&product, &p, &k);
  } else {
    const fixed_table *table = base == FROM_BASE_TABLE ? &base_table : &point_table;
    if (scalar_is_public)
      accumulate_fixed_var(&product, table, &k);
    else
      multiply_fixed(&product, table, &k);
  }
  if (scalar_is_public)
    record_write_var(io.result, &product);
  else
    record_write(io.result, &product);
  return STATUS_OK;
}
