#include "curve/group.h"
#include "scalar/scalar.h"

typedef struct {
  scalar_context order;
  curve_parameters curve;
} curve_description;

EXPORT void curve_setup(const curve_description *description) {
  order = description->order;
  group_setup(&description->curve);
}
