import { requireBytes } from '../runtime/bytes.js';
import { FieldcurveError } from '../runtime/error.js';
import type { Instance } from '../runtime/instance.js';
import { Base, Flag, Slot, Status, TableKind } from './calls.js';
import type { Engine } from './engine.js';
import { VERIFY_OPTIONS, callOnMessage, readOptions, requireMessage, type Settings } from './options.js';
import { requirePublicKey, stateOf, type PointState } from './point.js';
import { badPublicKey, pointFault, shapeFault } from './raw-keys.js';
import { decodeSignature, formatHint, requireSignature, signatureOutOfRange } from './signature.js';

const SECP256K1 = '1.3.132.0.10';

export function verifySettings(engine: Engine, options: unknown): Settings {
  const { flags, format } = readOptions(engine, options, VERIFY_OPTIONS, engine.description.oid === SECP256K1);
  return { flags: flags | (format === 'recovered' ? Flag.checkRecovery : 0), format };
}

/** A verification whose arguments have the right shape. */
export interface Request {
  readonly signature: Uint8Array;
  readonly message: Uint8Array;
  readonly key: Uint8Array;
  readonly flags: number;
}

function pointFlags(engine: Engine, point: PointState): number | undefined {
  if (point.engine.identity !== engine.identity || point.record[0] === 0) return undefined;
  return Flag.keyIsRecord | (point.base === Base.pointTable ? Flag.keyHasTable : 0);
}

/** Throws for a wrong type, with `where` before the argument's name. `undefined` means that the answer is false. */
export function readRequest(
  engine: Engine,
  { flags, format }: Settings,
  [signature, message, publicKey]: readonly unknown[],
  where = '',
): Request | undefined {
  const full = decodeSignature(requireBytes(signature, `${where}signature`), format, engine.scalarBytes);
  const bytes = requireMessage(message, flags, `${where}message`);
  const point = stateOf(publicKey);
  const key = point?.record ?? requireBytes(publicKey, `${where}publicKey`);
  const keyFlags = point ? pointFlags(engine, point) : shapeFault(engine, key) ? undefined : 0;
  return full && keyFlags !== undefined ? { signature: full, message: bytes, key, flags: flags | keyFlags } : undefined;
}

export function submit(instance: Instance, name: string, request: Request, last?: number): number {
  instance.bytes.set(request.key, instance.io + Slot.key);
  instance.bytes.set(request.signature, instance.io + Slot.signature);
  return callOnMessage(instance, name, request.message, request.flags, last);
}

export function verdictOn(engine: Engine, request: Request): number {
  const instance = engine.enter();
  if (request.flags & Flag.keyHasTable) {
    engine.useTable(instance, TableKind.base);
    engine.useTable(instance, TableKind.point, request.key);
  } else {
    engine.useTable(instance, TableKind.baseMultiples);
  }
  return submit(instance, 'verify_message_var', request);
}

export function verify(engine: Engine, values: readonly unknown[], options: unknown): boolean {
  const request = readRequest(engine, verifySettings(engine, options), values);
  return request !== undefined && verdictOn(engine, request) === Status.ok;
}

export function verifyOrThrow(engine: Engine, values: readonly unknown[], options: unknown): void {
  const settings = verifySettings(engine, options);
  const request = readRequest(engine, settings, values);
  const status = request && verdictOn(engine, request);
  if (status === Status.ok) return;

  const [signature, , publicKey] = values;
  requirePublicKey(engine, publicKey, 'publicKey');
  requireSignature(engine, signature, settings.format);
  const keyFault = status && pointFault(status);
  if (keyFault) throw badPublicKey(engine, 'publicKey', keyFault);
  const hint = formatHint(requireBytes(signature, 'signature'), settings.format, engine.scalarBytes);
  if (status === Status.signatureRange) throw signatureOutOfRange(hint);
  if (status === Status.highS) {
    throw new FieldcurveError('HIGH_S', `signature has a high s. To accept that, pass lowS: false.${hint}`);
  }
  const fault =
    status === Status.wrongRecovery
      ? 'signature has the wrong recovery byte.'
      : 'signature does not match this message and publicKey. Check hash and prehash too.';
  throw new FieldcurveError('SIGNATURE_MISMATCH', fault + hint);
}
