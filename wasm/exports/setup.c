#include "exports/calls.h"
#include "group/group.h"
#include "modn/modn.h"

void curve_setup(const curve_description *description) {
  order = description->order;
  group_setup(&description->curve);
}
