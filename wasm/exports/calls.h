// Generated from ts/runtime/binding.ts, which says what each name means.
// clang-format off
#pragma once

#include "base/binding.h"
#include "field/field.h"

typedef union {
  _Alignas(16) uint8_t bytes[49152];
  struct {
    uint8_t secret[256];
    uint8_t second_secret[256];
    uint8_t key[832];
    uint8_t second_key[832];
    uint8_t signature[256];
    uint8_t result[512];
    uint8_t entropy[1024];
    uint8_t hash[256];
    uint8_t message[32768];
  };
} io_area;

extern io_area io;

// layout.c
EXPORT const module_layout *layout(void);
EXPORT void reset_stack(void);

// vector.c
EXPORT void vector_pack(fe *r, const number *in, unsigned count);
EXPORT void vector_unpack(number *out, const fe *a, unsigned count);
EXPORT void vector_add(fe *r, const fe *a, const fe *b, unsigned count);
EXPORT void vector_sub(fe *r, const fe *a, const fe *b, unsigned count);
EXPORT void vector_mul(fe *r, const fe *a, const fe *b, unsigned count);
EXPORT int vector_invert_var(fe *r, fe *a, unsigned elements);
EXPORT void element_square(fe *a);
EXPORT void element_power_var(fe *a, const number *exponent);
EXPORT bool element_root_var(fe *a);

// vector_bytes.c
EXPORT int vector_pack_bytes_var(fe *r, const uint8_t *bytes, unsigned elements, unsigned width);
EXPORT void vector_unpack_bytes(uint8_t *bytes, const fe *a, unsigned elements, unsigned width);

// polynomial.c
EXPORT void vector_sum(fe *total, fe *a, unsigned elements);
EXPORT void vector_extend_powers(fe *r, const fe *step, unsigned count);
EXPORT void vector_horner(fe *values, const fe *x, unsigned count, const fe *coefficients, unsigned terms);
EXPORT void vector_butterflies(fe *a, const fe *twiddles, unsigned groups, unsigned half_bits);

// setup.c
EXPORT void curve_setup(const curve_description *description);

// known_answer.c
EXPORT bool base_is_on_curve(void);

// tables.c
EXPORT void *table_address(table_kind kind);
EXPORT size_t table_build_var(table_kind kind);

// secrets.c
EXPORT bool check_secret(void);
EXPORT void secret_from_seed(unsigned length);

// scalars.c
EXPORT unsigned apply_scalar_operation(scalar_operation operation);
EXPORT void reduce_scalar(unsigned length, bool is_little_endian);

// points.c
EXPORT size_t point_bytes(void);
EXPORT bool load_point(void);
EXPORT void settle_point(void);
EXPORT void negate_point(void);
EXPORT void double_point(unsigned times);
EXPORT void add_points(bool subtract);
EXPORT bool points_equal(void);
EXPORT bool order_annihilates_point_var(void);
EXPORT status multiply_by(multiplicand base);
EXPORT status multiply_by_var(multiplicand base);

// sums.c
EXPORT void start_terms(unsigned count);
EXPORT void settle_terms(unsigned count);
EXPORT unsigned add_terms_var(unsigned count);
EXPORT void finish_terms_var(void);

// sec1.c
EXPORT status decode_point_var(bool want_point);

// secret_sums.c
EXPORT unsigned terms_at_once(void);
EXPORT unsigned add_terms(unsigned count);

// edwards.c
EXPORT status decode_edwards_var(bool want_point);
EXPORT status decode_ristretto(void);
EXPORT bool encode_ristretto(void);
EXPORT bool ristretto_points_equal(void);
EXPORT void map_to_ristretto(void);

// hash_to_curve.c
EXPORT void start_expansion(hash_algorithm algorithm);
EXPORT void finish_expansion(unsigned length, unsigned tag_length, unsigned count);
EXPORT void map_to_curve(unsigned count, unsigned length);

// agree.c
EXPORT status agree_ecdh(bool with_cofactor);
EXPORT unsigned agree_mqv(void);

// message.c
EXPORT void absorb_message(unsigned flags, unsigned length);
EXPORT unsigned hash_message(unsigned flags, unsigned length);

// sign.c
EXPORT status sign_message(unsigned flags, unsigned length, unsigned entropy_length);

// verify.c
EXPORT status verify_message_var(unsigned flags, unsigned length);
EXPORT status recover_key_var(unsigned flags, unsigned length);

// verify_batch.c
EXPORT unsigned lockstep_capacity(void);
EXPORT status begin_job_var(unsigned flags, unsigned length, unsigned index);
EXPORT void finish_in_lockstep_var(unsigned flags, unsigned count);

// scheme.c
EXPORT size_t expand_secret(void);
EXPORT void start_signing(void);
EXPORT bool commit_to_nonce(unsigned length);
EXPORT void finish_signing(unsigned length);
EXPORT unsigned check_key_var(void);
EXPORT void start_claim(void);
EXPORT size_t finish_claim(unsigned length);
EXPORT unsigned verify_claim_var(bool lenient);

// scheme_batch.c
EXPORT void start_batch(unsigned count);
EXPORT void add_claims_var(unsigned count, bool lenient);
EXPORT bool batch_holds_var(void);

// to_x25519.c
EXPORT void x25519_secret(void);
EXPORT unsigned x25519_key_var(void);

// xdh.c
EXPORT void derive_u(void);
EXPORT bool agree_u(void);
