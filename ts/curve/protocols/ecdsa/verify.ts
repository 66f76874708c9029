import { requireMembers } from '../../../runtime/arguments.js';
import { requireBytes } from '../../../runtime/bytes.js';
import { FieldcurveError } from '../../../runtime/error.js';
import { Flag, From, Status, TableOf } from '../../../runtime/binding.js';
import type { CurveInstance } from '../../bound-curve.js';
import type { Group } from '../../group.js';
import { feedMessage } from '../../message.js';
import { VERIFY_OPTIONS, hasRecoveryByte, isSecp256k1, readOptions, requireMessage, type Settings } from './options.js';
import { requirePublicKey } from '../../codecs/sec1.js';
import { stateOf } from '../../point.js';
import { badPublicKey, pointFault, shapeFault } from '../../raw-keys.js';
import { decodeSignature, formatHint, requireSignature, signatureOutOfRange } from './signature.js';

export function verifySettings(group: Group, options: unknown = {}): Settings {
  const { flags, format } = readOptions(group, requireMembers(options, 'options', VERIFY_OPTIONS), isSecp256k1(group));
  return { flags: flags | (hasRecoveryByte(format) ? Flag.checkRecovery : 0), format };
}

/** A verification whose arguments have the right shape. */
export interface Request {
  readonly signature: Uint8Array;
  readonly message: Uint8Array;
  readonly key: Uint8Array;
  readonly flags: number;
}

/** A key's bytes and the flags that describe them, or `undefined` for what can be no key of this curve. */
function readKey(group: Group, publicKey: unknown, name: string): { bytes: Uint8Array; flags: number } | undefined {
  const point = stateOf(publicKey);
  if (!point) {
    const bytes = requireBytes(publicKey, name);
    return shapeFault(group, bytes) ? undefined : { bytes, flags: 0 };
  }
  if (!group.sharesPointsWith(point.group) || point.record[0] === 0) return undefined;
  return { bytes: point.record, flags: Flag.keyIsRecord | (point.base === From.pointTable ? Flag.keyHasTable : 0) };
}

/** Throws for a wrong type, with `where` before the argument's name. `undefined` means that the answer is false. */
export function readRequest(
  group: Group,
  { flags, format }: Settings,
  [signature, message, publicKey]: readonly unknown[],
  where = '',
): Request | undefined {
  const full = decodeSignature(requireBytes(signature, `${where}signature`), format, group.scalarBytes);
  const bytes = requireMessage(message, flags, `${where}message`);
  const key = readKey(group, publicKey, `${where}publicKey`);
  return full && key && { signature: full, message: bytes, key: key.bytes, flags: flags | key.flags };
}

/** Fills the slots. Returns the flags and the length for the call that follows. */
export function submit(instance: CurveInstance, { key, signature, message, flags }: Request): [number, number] {
  instance.slots.key.set(key);
  instance.slots.signature.set(signature);
  return feedMessage(instance, message, flags);
}

export function verdictOn(group: Group, request: Request): number {
  const hasTable = request.flags & Flag.keyHasTable;
  if (hasTable) group.main.enterWith(TableOf.point, request.key);
  const instance = group.main.enterWith(hasTable ? TableOf.base : TableOf.baseMultiples);
  return instance.call.verify_message_var(...submit(instance, request));
}

export function verify(group: Group, values: readonly unknown[], options: unknown): boolean {
  const request = readRequest(group, verifySettings(group, options), values);
  return request !== undefined && verdictOn(group, request) === Status.ok;
}

export function verifyOrThrow(group: Group, values: readonly unknown[], options: unknown): void {
  const settings = verifySettings(group, options);
  const request = readRequest(group, settings, values);
  const status = request && verdictOn(group, request);
  if (status === Status.ok) return;

  const [signature, , publicKey] = values;
  requirePublicKey(group, publicKey, 'publicKey');
  requireSignature(group, signature, settings.format);
  const keyFault = status && pointFault(status);
  if (keyFault) throw badPublicKey(group, 'publicKey', keyFault);
  const hint = formatHint(group, requireBytes(signature, 'signature'), settings.format);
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
