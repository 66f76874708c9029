// The interface between the library's C and its TypeScript, described once for both. tools/wasm/binding.ts writes the C
// headers from this file, so the C compiler checks each export against its signature here. The types at the end let
// TypeScript check each caller.
//
// A WebAssembly function takes only numbers, so bytes pass through the module's memory. The "io area" is the fixed
// region of that memory that is set aside for this (the global `io` in C). A "slot" is a named range of the io area
// with a fixed size, which holds one argument or result. JavaScript copies the arguments into their slots, calls an
// export, and reads the result from a slot.

/**
 * The slots and their sizes in bytes, in the order in which they lie from the start of the io area. Only the used part
 * of `message` is wiped, so JavaScript must call `Instance.lendMessage` before an export that writes there.
 */
export const SLOT_BYTES = {
  secret: 256,
  secondSecret: 256,
  /** Sized for the largest point: three coordinates of 32 doubles, each coordinate with a tag in the checking build. */
  key: 832,
  secondKey: 832,
  /** For ECDSA, the recovery byte, r and s. */
  signature: 256,
  result: 512,
  entropy: 1024,
  hash: 256,
  message: 32768,
} as const;

/** The size of the io area. Field calls and `curve_setup` ignore the slots, and take addresses anywhere in it. */
export const IO_BYTES = 49152;

export const Status = {
  ok: 0,
  badSecret: 1,
  coordinateRange: 2,
  notOnCurve: 3,
  notInSubgroup: 4,
  identity: 5,
  signatureRange: 6,
  highS: 7,
  mismatch: 8,
  wrongRecovery: 9,
  noNonce: 10,
  smallOrder: 11,
  /** Added to another status when the fault is in the second secret or key. */
  secondArgument: 16,
} as const;

export const Hash = { sha1: 0, sha224: 1, sha256: 2, sha384: 3, sha512: 4 } as const;

/** A signature call's options, in one word. */
export const Flag = {
  hashBits: 7,
  prehash: 8,
  messageContinues: 16,
  lowS: 32,
  checkRecovery: 64,
  keyIsRecord: 128,
  keyHasTable: 256,
  hedged: 512,
} as const;

export const TableOf = { baseMultiples: 0, base: 1, point: 2 } as const;

/** What a scalar multiplication works from: the base point's table, a precomputed point's table, or a plain point. */
export const From = { baseTable: 0, pointTable: 1, point: 2 } as const;

export const ScalarOperation = { add: 0, sub: 1, mul: 2, neg: 3, inv: 4 } as const;

/**
 * The limits on one call of a multi-scalar sum: the most terms, and the most bytes of the message slot that their
 * points may fill.
 */
export const TERMS = { most: 32, pointBytes: 8192 } as const;

/** For a hedged nonce, the entropy slot holds random bytes and then a digest of the curve. */
export const HEDGE = { randomBytes: 32, curveBytes: 32 } as const;

/** By C type: the prefix of its constants, and their values. */
export const ENUMS = {
  status: ['STATUS', Status],
  hash_algorithm: ['HASH', Hash],
  flag: ['FLAG', Flag],
  table_kind: ['TABLE_OF', TableOf],
  multiplicand: ['FROM', From],
  scalar_operation: ['SCALAR', ScalarOperation],
  terms_limit: ['TERMS', TERMS],
  hedge_size: ['HEDGE', HEDGE],
} as const;

/** A member is a 32-bit word, a `number` of the module's width, or a struct listed before. */
export const STRUCTS = {
  module_layout: {
    io: 'word',
    context: 'word',
    context_bytes: 'word',
    stack_bytes: 'word',
    number_bytes: 'word',
    element_bytes: 'word',
    lanes: 'word',
    lane_bytes: 'word',
  },
  modn_context: {
    n: 'number',
    /** 2^(2 NUMBER_BITS) modulo n. */
    r_squared: 'number',
    /** −1 / n modulo 2^32. */
    negated_inverse: 'word',
    bits: 'word',
    bytes: 'word',
  },
  curve_parameters: {
    a: 'number',
    b: 'number',
    gx: 'number',
    gy: 'number',
    cofactor: 'number',
    /** In odd characteristic, the module works on the isomorphic curve whose points are (u²x, u³y). This is u. */
    isomorphism: 'number',
    coordinate_bytes: 'word',
    /** 1 where n is composite or even, or divides the cofactor. */
    is_classroom: 'word',
  },
  curve_description: { order: 'modn_context', curve: 'curve_parameters' },
} as const;

/** The exports, grouped by the file of wasm/exports that defines them. Each lists its C result, then its parameters. */
export const CALLS = {
  layout: {
    layout: ['const module_layout *'],
    reset_stack: ['void'],
  },
  vector: {
    vector_pack: ['void', 'fe *r', 'const number *in', 'unsigned count'],
    vector_unpack: ['void', 'number *out', 'const fe *a', 'unsigned count'],
    vector_add: ['void', 'fe *r', 'const fe *a', 'const fe *b', 'unsigned count'],
    vector_sub: ['void', 'fe *r', 'const fe *a', 'const fe *b', 'unsigned count'],
    vector_mul: ['void', 'fe *r', 'const fe *a', 'const fe *b', 'unsigned count'],
    vector_invert_var: ['int', 'fe *r', 'fe *a', 'unsigned elements'],
    element_square: ['void', 'fe *a'],
    element_power_var: ['void', 'fe *a', 'const number *exponent'],
    element_root_var: ['bool', 'fe *a'],
  },
  vector_bytes: {
    vector_pack_bytes_var: ['int', 'fe *r', 'const uint8_t *bytes', 'unsigned elements', 'unsigned width'],
    vector_unpack_bytes: ['void', 'uint8_t *bytes', 'const fe *a', 'unsigned elements', 'unsigned width'],
  },
  polynomial: {
    vector_sum: ['void', 'fe *total', 'fe *a', 'unsigned elements'],
    vector_extend_powers: ['void', 'fe *r', 'const fe *step', 'unsigned count'],
    vector_horner: ['void', 'fe *values', 'const fe *x', 'unsigned count', 'const fe *coefficients', 'unsigned terms'],
    vector_butterflies: ['void', 'fe *a', 'const fe *twiddles', 'unsigned groups', 'unsigned half_bits'],
  },
  setup: {
    curve_setup: ['void', 'const curve_description *description'],
  },
  known_answer: {
    base_is_on_curve: ['bool'],
  },
  tables: {
    table_address: ['void *', 'table_kind kind'],
    table_build_var: ['size_t', 'table_kind kind'],
  },
  secrets: {
    check_secret: ['bool'],
    secret_from_seed: ['void', 'unsigned length'],
  },
  scalars: {
    apply_scalar_operation: ['unsigned', 'scalar_operation operation'],
    reduce_scalar: ['void', 'unsigned length', 'bool is_little_endian'],
  },
  points: {
    point_bytes: ['size_t'],
    load_point: ['bool'],
    settle_point: ['void'],
    negate_point: ['void'],
    double_point: ['void', 'unsigned times'],
    add_points: ['void', 'bool subtract'],
    points_equal: ['bool'],
    order_annihilates_point_var: ['bool'],
    multiply_by: ['status', 'multiplicand base'],
    multiply_by_var: ['status', 'multiplicand base'],
  },
  sums: {
    start_terms: ['void', 'unsigned count'],
    settle_terms: ['void', 'unsigned count'],
    add_terms_var: ['unsigned', 'unsigned count'],
    finish_terms_var: ['void'],
  },
  sec1: {
    decode_point_var: ['status', 'bool want_point'],
  },
  secret_sums: {
    terms_at_once: ['unsigned'],
    add_terms: ['unsigned', 'unsigned count'],
  },
  edwards: {
    decode_edwards_var: ['status', 'bool want_point'],
    decode_ristretto: ['status'],
    encode_ristretto: ['bool'],
    ristretto_points_equal: ['bool'],
    map_to_ristretto: ['void'],
  },
  hash_to_curve: {
    start_expansion: ['void', 'hash_algorithm algorithm'],
    finish_expansion: ['void', 'unsigned length', 'unsigned tag_length', 'unsigned count'],
    map_to_curve: ['void', 'unsigned count', 'unsigned length'],
  },
  agree: {
    agree_ecdh: ['status', 'bool with_cofactor'],
    agree_mqv: ['unsigned'],
  },
  message: {
    absorb_message: ['void', 'unsigned flags', 'unsigned length'],
    hash_message: ['unsigned', 'unsigned flags', 'unsigned length'],
  },
  sign: {
    sign_message: ['status', 'unsigned flags', 'unsigned length', 'unsigned entropy_length'],
  },
  verify: {
    verify_message_var: ['status', 'unsigned flags', 'unsigned length'],
    recover_key_var: ['status', 'unsigned flags', 'unsigned length'],
  },
  verify_batch: {
    lockstep_capacity: ['unsigned'],
    begin_job_var: ['status', 'unsigned flags', 'unsigned length', 'unsigned index'],
    finish_in_lockstep_var: ['void', 'unsigned flags', 'unsigned count'],
  },
  scheme: {
    expand_secret: ['size_t'],
    start_signing: ['void'],
    commit_to_nonce: ['bool', 'unsigned length'],
    finish_signing: ['void', 'unsigned length'],
    check_key_var: ['unsigned'],
    start_claim: ['void'],
    finish_claim: ['size_t', 'unsigned length'],
    verify_claim_var: ['unsigned', 'bool lenient'],
  },
  scheme_batch: {
    start_batch: ['void', 'unsigned count'],
    add_claims_var: ['void', 'unsigned count', 'bool lenient'],
    batch_holds_var: ['bool'],
  },
  to_x25519: {
    x25519_secret: ['void'],
    x25519_key_var: ['unsigned'],
  },
  xdh: {
    derive_u: ['void'],
    agree_u: ['bool'],
  },
} as const;

export type Slot = keyof typeof SLOT_BYTES;

type Structs = typeof STRUCTS;
export type StructName = keyof Structs;
export type Struct<Name extends StructName> = {
  readonly [Member in keyof Structs[Name]]: ValueOf<Structs[Name][Member]>;
};
type ValueOf<Type> = Type extends StructName ? Struct<Type> : Type extends 'number' ? bigint : number;

type Call<Signature> = Signature extends readonly [infer Result, ...infer Parameters]
  ? (...values: { [Index in keyof Parameters]: number }) => Result extends 'void' ? undefined : number
  : never;

type Files = typeof CALLS;
type NameIn<File extends keyof Files> = { [Each in File]: keyof Files[Each] }[File];

/** The exports of these files of wasm/exports. */
export type CallsOf<File extends keyof Files> = {
  readonly [Name in NameIn<File>]: Call<Extract<Files[File], Record<Name, unknown>>[Name]>;
};

/** Every export that a module of the library may have. A module's entry in tools/modules says which ones it has. */
export type LibraryCalls = CallsOf<keyof Files>;
