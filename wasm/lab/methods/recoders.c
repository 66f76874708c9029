// The recodings, for ts/lab/recode.ts. Each takes the same arguments, and ignores those that it has no use for.
#include "lab/multiply/recodings.h"

#define RECODER(name, call)                                                                                            \
  EXPORT void name(recoding *r, const number *k, __attribute__((unused)) unsigned width) {                             \
    call;                                                                                                              \
  }

RECODER(recode_binary, recode_binary_var(r, k))
RECODER(recode_naf, r->length = recode_naf_var(r->digit, k, width))
RECODER(recode_radix_16, recode_signed_radix_var(r, k, 4))
RECODER(recode_jsf, recode_jsf_var(r, &k[0], &k[1]))
RECODER(recode_miyaji, recode_miyaji_var(r, k, width))
RECODER(recode_koyama_tsuruoka, recode_koyama_tsuruoka_var(r, k, width))
RECODER(recode_morain_olivos, recode_morain_olivos_var(r, k, width))

EXPORT size_t recoding_bytes(void) {
  return sizeof(recoding);
}
