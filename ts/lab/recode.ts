import { MAX_FIELD_BITS } from '../field/definition.js';
import { requireBigint, requireChoice, requireMembers } from '../runtime/arguments.js';
import { FieldcurveError, wrongType } from '../runtime/error.js';
import { recodingModule } from './counted.js';

interface Recoder {
  /** An export of wasm/lab/methods/recoders.c. */
  readonly name: string;
  readonly width?: number;
  /** The least and the greatest that a caller may choose. */
  readonly widths?: readonly [number, number];
}

const RECODERS = {
  binary: { name: 'recode_binary' },
  naf: { name: 'recode_naf', width: 2 },
  wnaf: { name: 'recode_naf', width: 5, widths: [2, 8] },
  jsf: { name: 'recode_jsf' },
  miyaji: { name: 'recode_miyaji', width: 4, widths: [1, 7] },
  'koyama-tsuruoka': { name: 'recode_koyama_tsuruoka', width: 4, widths: [1, 7] },
  'morain-olivos': { name: 'recode_morain_olivos', width: 4, widths: [1, 7] },
  'signed-radix-16': { name: 'recode_radix_16' },
} as const satisfies Record<string, Recoder>;

export type RecodingName = keyof typeof RECODERS;

export interface RecodeOptions {
  /** For `'wnaf'`, 2 to 8 (default 5). For the three windowed recodings, 1 to 7 (default 4). */
  readonly width?: number;
}

/** `recoding` in wasm/multiply/recodings.h. Only the three windowed recodings set `zeros` and `gaps`. */
export interface Recoding {
  readonly zeros: number;
  readonly gaps: number;
  readonly digits: number[];
}

/** One recoding for each scalar. The arguments are already checked. */
export function runRecoder(name: RecodingName, scalars: readonly bigint[], width?: number): Recoding[] {
  const recoder: Recoder = RECODERS[name];
  const instance = recodingModule();
  const { io, numberBytes, call, view } = instance;
  scalars.forEach((k, i) => instance.writeNumber(io + i * numberBytes, k));
  const output = io + scalars.length * numberBytes;
  call[recoder.name](output, io, width ?? recoder.width ?? 0);
  return scalars.map((_, i) => {
    const address = output + i * call.recoding_bytes();
    const [zeros, gaps, length] = [0, 4, 8].map((offset) => view.getUint32(address + offset, true));
    return { zeros, gaps, digits: Array.from(new Int8Array(view.buffer, address + 12, length)) };
  });
}

function requireScalar(value: unknown, name: string): bigint {
  const k = requireBigint(value, name);
  if (k < 0n)
    throw new FieldcurveError('INVALID_ARGUMENT', `${name} is negative. Recode its size, and negate the digits.`);
  if (k >> BigInt(MAX_FIELD_BITS) === 0n) return k;
  throw new FieldcurveError('LIMIT_EXCEEDED', `${name} is too large: it must be below 2^${MAX_FIELD_BITS}.`);
}

function optionalWidth(options: unknown, name: RecodingName): number | undefined {
  const { width } = requireMembers(options, 'options', ['width']);
  if (width === undefined) return undefined;
  const { widths }: Recoder = RECODERS[name];
  if (!widths) throw new FieldcurveError('INVALID_OPTION', `'${name}' has no width to choose. Leave it out.`);
  if (typeof width === 'number' && Number.isInteger(width) && width >= widths[0] && width <= widths[1]) return width;
  throw new FieldcurveError(
    'INVALID_OPTION',
    `width must be a whole number from ${widths.join(' to ')} for '${name}'.`,
  );
}

/** Digits dᵢ, least significant first, with Σ dᵢ·2ⁱ = scalar, or Σ dᵢ·16ⁱ in `'signed-radix-16'`. 0 has none. */
export function recode(scalar: bigint, name: Exclude<RecodingName, 'jsf'>, options?: RecodeOptions): number[];
/** The joint sparse form: two rows of one length. */
export function recode(pair: readonly [bigint, bigint], name: 'jsf'): [number[], number[]];
export function recode(input: unknown, name: RecodingName, options: RecodeOptions = {}): number[] | number[][] {
  const width = optionalWidth(options, requireChoice(name, 'name', Object.keys(RECODERS) as RecodingName[]));
  if (name !== 'jsf') return runRecoder(name, [requireScalar(input, 'scalar')], width)[0].digits;

  if (!Array.isArray(input) || input.length !== 2)
    throw wrongType("The scalars of 'jsf'", 'an array of two bigints', input);
  const rows = runRecoder(name, [requireScalar(input[0], 'pair[0]'), requireScalar(input[1], 'pair[1]')]);
  const length = Math.max(...rows.map(({ digits }) => digits.length));
  return rows.map(({ digits }) => Array.from({ length }, (_, i) => digits[i] ?? 0));
}
