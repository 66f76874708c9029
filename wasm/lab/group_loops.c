// The timed loops over group.h.
#include "lab/curve_loops.h"

point loop_point;

// 2 G and 4 G: neither has z = 1 in projective coordinates, and no sum below meets equal operands.
static point start[2];

EXPORT void prepare_points(void) {
  point_from_affine(&start[0], &base_point);
  point_double(&start[0], &start[0]);
  point_double(&start[1], &start[0]);
}

EXPORT void loop_store_point(loop_data *data) {
  affine p;
  point_to_affine(&p, &loop_point);
  affine_store(&data->result.x, &data->result.y, &p);
}

// Ends on 2^(count + 1) G.
EXPORT void loop_point_double(__attribute__((unused)) loop_data *data, __attribute__((unused)) unsigned first,
                              unsigned count) {
  for (loop_point = start[0]; count > 0; count--)
    ONE_CALL point_double(&loop_point, &loop_point);
}

// Ends on (count + 2) G.
EXPORT void loop_point_add_affine(__attribute__((unused)) loop_data *data, __attribute__((unused)) unsigned first,
                                  unsigned count) {
  for (loop_point = start[0]; count > 0; count--)
    ONE_CALL point_add_mixed(&loop_point, &loop_point, &base_point);
}

// Ends on (4 count + 2) G.
EXPORT void loop_point_add(__attribute__((unused)) loop_data *data, __attribute__((unused)) unsigned first,
                           unsigned count) {
  for (loop_point = start[0]; count > 0; count--)
    ONE_CALL point_add(&loop_point, &loop_point, &start[1]);
}
