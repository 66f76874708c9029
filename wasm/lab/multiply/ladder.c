// Montgomery's ladder on whole points: two multiples that differ by p, and one addition and one doubling a bit.
#include "lab/multiply/paper_methods.h"

void multiply_ladder_var(point *r, const affine *p, const number *k) {
  tagged_point rung[2] = {0};
  tagged_from_affine(&rung[1], p);
  for (unsigned i = number_length_var(k); i-- > 0;) {
    uint32_t bit = number_bits(k, i, 1);
    tagged_add_var(&rung[1 - bit], &rung[bit]);
    tagged_double(&rung[bit]);
  }
  *r = rung[0].p;
}
