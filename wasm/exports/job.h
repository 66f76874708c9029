// One verification's multiplication, as it travels from a curve's module to its lanes and back.
#pragma once

#include "exports/calls.h"
#include "multiply/split.h"

enum { JOBS = 4 };

typedef struct {
  signed_number u[PARTS], v[PARTS];
  number x, y, z; // going out, the public key; coming back, R. Both on the curve that the work is done on.
} job;

typedef struct {
  job entry[JOBS];
} __attribute__((may_alias)) job_list;

_Static_assert(sizeof(job_list) <= sizeof io.jobs, "the jobs fit their slot");

INLINE job *job_at(unsigned index) {
  return &((job_list *)io.jobs)->entry[index];
}
