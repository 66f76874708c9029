// The timed loop over X25519's ladder, beside an Edwards group on the same curve.
#include "lab/curve_loops.h"
#include "multiply/x_ladder.h"

// As loop_multiply_point, from the u of G, which is 9. It leaves the Edwards y = (u - 1) / (u + 1), and 0 for x.
EXPORT void loop_ladder(const loop_data *data, unsigned first, unsigned count) {
  fe u;
  fe_load(&u, &(number){{9}});
  for (unsigned pass = first; pass != first + count; pass++) {
    fe last = u;
    ONE_CALL multiply_x_ladder(&u, &last, scalar_of_pass(data, pass));
  }
  loop_point = (point){0};
  fe_combine(&loop_point.y, 1, &u, -1, &edwards.one);
  fe_combine(&loop_point.z, 1, &u, 1, &edwards.one);
}
