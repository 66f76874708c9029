// Lim and Lee's comb. The scalar is cut into `teeth` rows, and each row into `blocks` runs of `columns` bits. One block
// is López and Dahab's Algorithm 3; five teeth and two blocks is Miyaji, Ono and Cohen's Algorithm 1.
#include "lab/multiply/paper_methods.h"

OUTLINED void lim_lee_build_var(lim_lee_table *table, const affine *p, unsigned bits, unsigned teeth, unsigned blocks) {
  CHECK(blocks << teeth <= LIM_LEE_ENTRIES);
  table->teeth = teeth;
  table->blocks = blocks;
  table->columns = (bits + teeth * blocks - 1) / (teeth * blocks);
  memset(table->entry, 0, (blocks << teeth) * sizeof *table->entry);

  tagged_point power;
  tagged_from_affine(&power, p);
  for (unsigned run = 0; run < teeth * blocks; run++) {
    tagged_point *entry = &table->entry[run % blocks << teeth];
    unsigned tooth = 1U << run / blocks;
    for (unsigned lower = 0; lower < tooth; lower++) {
      entry[tooth + lower] = power;
      tagged_add_var(&entry[tooth + lower], &entry[lower]);
      tagged_normalise_var(&entry[tooth + lower]);
    }
    for (unsigned i = 0; i < table->columns; i++)
      tagged_double(&power);
  }
}

void multiply_lim_lee_var(point *r, const lim_lee_table *table, const number *k) {
  note_table(table->blocks * ((1U << table->teeth) - 1) * AFFINE_ELEMENTS);
  tagged_point sum = {0};
  for (unsigned column = table->columns; column-- > 0;) {
    for (unsigned block = 0; block < table->blocks; block++) {
      unsigned index = block;
      for (unsigned row = table->teeth; row-- > 0;)
        index = 2 * index + number_bits(k, (row * table->blocks + block) * table->columns + column, 1);
      tagged_add_var(&sum, &table->entry[index]);
    }
    if (column > 0)
      tagged_double(&sum);
  }
  *r = sum.p;
}
