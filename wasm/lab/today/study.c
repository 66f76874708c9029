// The call behind ts/lab/study-curve.ts.
#include "lab/today/study.h"

typedef struct {
  number x, y; // the point, and then the product
  number k;    // below n
} product_request;

EXPORT status study_multiply(product_request *request) {
  affine p;
  point product;
  affine_load(&p, &request->x, &request->y);
  status fault = affine_check_var(&p);
  if (fault)
    return fault;
  multiply_point(&product, &p, &request->k);
  choice is_identity = point_to_affine(&p, &product);
  affine_store(&request->x, &request->y, &p);
  return is_identity & STATUS_IDENTITY;
}
