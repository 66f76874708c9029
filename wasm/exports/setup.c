#include "exports/calls.h"
#include "group/group.h"
#include "modn/modn.h"

// Makes the described curve the one that all later calls work on. The description may be anywhere in `io`.
void curve_setup(const curve_description *description) {
  order = description->order;
  group_setup(&description->curve);
}
