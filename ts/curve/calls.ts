// The numbers that a curve's calls share with wasm/exports.

/** Offsets into the io area (io.h). */
export const Slot = {
  secret: 0,
  secondSecret: 256,
  key: 512,
  secondKey: 768,
  signature: 1024,
  result: 1280,
  entropy: 1536,
  jobs: 4096,
  message: 16384,
} as const;

export const MESSAGE_SLOT_BYTES = 32768;

/** `status` in protocol/encoding.h. */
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
  /** Added when the fault is in the second secret or key. */
  secondArgument: 16,
} as const;

/** Above the three bits of the hash (message.h). */
export const Flag = {
  prehash: 8,
  messageContinues: 16,
  lowS: 32,
  checkRecovery: 64,
  keyIsRecord: 128,
  keyHasTable: 256,
} as const;

/** `table_kind` in tables.c. */
export const TableKind = { baseMultiples: 0, base: 1, point: 2 } as const;

/** `base_kind` in points.c. */
export const Base = { baseTable: 0, pointTable: 1, record: 2 } as const;
