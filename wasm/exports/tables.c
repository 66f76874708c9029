// A table of multiples belongs to one curve or one point, but a module serves many of those. So JavaScript keeps a copy
// of each table, and copies it back in when it is needed.
#include "exports/tables.h"
#include "exports/calls.h"
#include "group/encoding.h"
#include "multiply/workspace.h"

_Alignas(16) uint8_t workspace_bytes[WORKSPACE_BYTES];
const fixed_table point_table = {WORKSPACE(table_entry), POINT_TABLE_WIDTH};

// Returns the address of the table of that kind, for JavaScript to copy it out or in.
void *table_address(table_kind kind) {
  if (kind == TABLE_OF_BASE)
    return base_table.entries;
#ifdef POINT_TABLES
  if (kind == TABLE_OF_POINT)
    return point_table.entries;
#endif
  (void)kind;
  return base_multiples;
}

// Builds the table of that kind at table_address(kind), and returns its size in bytes. For TABLE_OF_POINT it reads the
// point's record from `key`.
size_t table_build_var(table_kind kind) {
  if (kind == TABLE_OF_BASE)
    return fixed_table_build_var(&base_table, &base_point);
#ifdef POINT_TABLES
  if (kind == TABLE_OF_POINT) {
    affine p;
    record_read(&p, io.key);
    return fixed_table_build_var(&point_table, &p);
  }
#endif
  (void)kind;
  base_multiples_build_var();
  return sizeof base_multiples;
}
