// Tables belong to a curve or a point, and a module serves many, so JavaScript keeps each and copies it back in.
#include "exports/tables.h"
#include "exports/io.h"
#include "protocol/encoding.h"

// In the order of TableKind in ts/curve/calls.ts.
typedef enum { BASE_MULTIPLES_TABLE, BASE_TABLE, POINT_TABLE } table_kind;

#if FIELD_LANES == 1
static affine point_entries[FIXED_TABLE_ENTRIES(POINT_TABLE_WIDTH)];
const fixed_table point_table = {point_entries, POINT_TABLE_WIDTH};
#endif

EXPORT void *table_address(table_kind kind) {
#if FIELD_LANES == 1
  if (kind != BASE_MULTIPLES_TABLE)
    return kind == BASE_TABLE ? base_table.entries : point_table.entries;
#endif
  (void)kind;
  return base_multiples;
}

// A point's table is built from the record in key[0]. Returns the table's size.
EXPORT size_t table_build(table_kind kind) {
#if FIELD_LANES == 1
  if (kind != BASE_MULTIPLES_TABLE) {
    affine p = base_point;
    if (kind == POINT_TABLE)
      record_read(&p, io.key[0]);
    return fixed_table_build(kind == BASE_TABLE ? &base_table : &point_table, &p);
  }
#endif
  (void)kind;
  base_multiples_build();
  return sizeof base_multiples;
}
