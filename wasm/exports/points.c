// Calls on points and keys. A resulting point is left in `result`, as a record.
#include "exports/io.h"
#include "exports/tables.h"
#include "protocol/encoding.h"

// In the order of Base in ts/curve/calls.ts.
typedef enum { FROM_BASE_TABLE, FROM_POINT_TABLE, FROM_RECORD } base_kind;

EXPORT bool check_secret(void) {
  number k;
  return secret_decode(&k, io.secret[0]);
}

EXPORT bool order_annihilates_base_var(void) {
  return has_order_n_var(&base_point);
}

// From the SEC 1 encoding in key[0].
EXPORT status decode_point_var(bool want_record) {
  affine p;
  status outcome = public_key_decode_var(&p, io.key[0]);
  if (outcome == STATUS_OK && want_record) {
    point q;
    point_from_affine(&q, &p);
    record_write(io.result, &q);
  }
  return outcome;
}

// key[0] ± key[1], where key[0] alone may be the identity.
EXPORT void add_points_var(bool subtract) {
  affine p;
  point sum = {0};
  if (io.key[0][0]) {
    record_read(&p, io.key[0]);
    point_from_affine(&sum, &p);
  }
  record_read(&p, io.key[1]);
  affine_negate_if(&p, mask_from_bit(subtract), &p);
  point_add_affine_var(&sum, &sum, &p);
  record_write(io.result, &sum);
}

// secret[0] times the base point, the precomputed point or key[0].
EXPORT status multiply_by(base_kind base, bool scalar_is_public) {
  number k;
  point product = {0};
  if (!secret_decode(&k, io.secret[0]))
    return STATUS_BAD_SECRET;
  if (base == FROM_RECORD) {
    affine p;
    record_read(&p, io.key[0]);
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
  record_write(io.result, &product);
  return STATUS_OK;
}
