// Generated from ts/runtime/binding.ts, which says what each name means.
// clang-format off
#pragma once

#include "base/number.h"

typedef enum {
  STATUS_OK = 0,
  STATUS_BAD_SECRET = 1,
  STATUS_COORDINATE_RANGE = 2,
  STATUS_NOT_ON_CURVE = 3,
  STATUS_NOT_IN_SUBGROUP = 4,
  STATUS_IDENTITY = 5,
  STATUS_SIGNATURE_RANGE = 6,
  STATUS_HIGH_S = 7,
  STATUS_MISMATCH = 8,
  STATUS_WRONG_RECOVERY = 9,
  STATUS_NO_NONCE = 10,
  STATUS_SMALL_ORDER = 11,
  STATUS_SECOND_ARGUMENT = 16,
} status;

typedef enum {
  HASH_SHA1 = 0,
  HASH_SHA224 = 1,
  HASH_SHA256 = 2,
  HASH_SHA384 = 3,
  HASH_SHA512 = 4,
} hash_algorithm;

typedef enum {
  FLAG_HASH_BITS = 7,
  FLAG_PREHASH = 8,
  FLAG_MESSAGE_CONTINUES = 16,
  FLAG_LOW_S = 32,
  FLAG_CHECK_RECOVERY = 64,
  FLAG_KEY_IS_RECORD = 128,
  FLAG_KEY_HAS_TABLE = 256,
  FLAG_HEDGED = 512,
} flag;

typedef enum {
  TABLE_OF_BASE_MULTIPLES = 0,
  TABLE_OF_BASE = 1,
  TABLE_OF_POINT = 2,
} table_kind;

typedef enum {
  FROM_BASE_TABLE = 0,
  FROM_POINT_TABLE = 1,
  FROM_POINT = 2,
} multiplicand;

typedef enum {
  SCALAR_ADD = 0,
  SCALAR_SUB = 1,
  SCALAR_MUL = 2,
  SCALAR_NEG = 3,
  SCALAR_INV = 4,
} scalar_operation;

typedef enum {
  TERMS_MOST = 32,
  TERMS_POINT_BYTES = 8192,
} terms_limit;

typedef enum {
  HEDGE_RANDOM_BYTES = 32,
  HEDGE_CURVE_BYTES = 32,
} hedge_size;

typedef struct {
  uint32_t io;
  uint32_t context;
  uint32_t context_bytes;
  uint32_t stack_bytes;
  uint32_t number_bytes;
  uint32_t element_bytes;
  uint32_t lanes;
  uint32_t lane_bytes;
} module_layout;

typedef struct {
  number n;
  number r_squared;
  uint32_t negated_inverse;
  uint32_t bits;
  uint32_t bytes;
} modn_context;

typedef struct {
  number a;
  number b;
  number gx;
  number gy;
  number cofactor;
  number isomorphism;
  uint32_t coordinate_bytes;
  uint32_t is_classroom;
} curve_parameters;

typedef struct {
  modn_context order;
  curve_parameters curve;
} curve_description;
