import { MAX_FIELD_BITS } from '../field/definition.js';
import { requireBigint, requireChoice, requireMembers } from '../runtime/arguments.js';
import { FieldcurveError, wrongType } from '../runtime/error.js';
import { recodingModule } from './counted.js';
import { NAF_WIDTHS, WINDOW_WIDTHS, chosenWidth, type Widths } from './widths.js';

interface Recoder {
  /** An export of wasm/lab/methods/recoders.c. */
  readonly name: string;
  /** The fixed width of a recoding that does not let the caller choose one. */
  readonly width?: number;
  readonly widths?: Widths;
}

const RECODERS = {
  binary: { name: 'recode_binary' },
  naf: { name: 'recode_naf', width: 2 },
  wnaf: { name: 'recode_naf', widths: NAF_WIDTHS },
  jsf: { name: 'recode_jsf' },
  miyaji: { name: 'recode_miyaji', widths: WINDOW_WIDTHS },
  'koyama-tsuruoka': { name: 'recode_koyama_tsuruoka', widths: WINDOW_WIDTHS },
  'morain-olivos': { name: 'recode_morain_olivos', widths: WINDOW_WIDTHS },
  'signed-radix-16': { name: 'recode_radix_16' },
} as const satisfies Record<string, Recoder>;

/**
 * A way to write a scalar as digits, for `recode`.
 * - `'binary'` has the digits 0 and 1.
 * - `'naf'`, the non-adjacent form, has 0 and ±1, and never two non-zero digits side by side.
 * - `'wnaf'` has 0, and odd digits below 2^(width − 1) in size.
 * - `'miyaji'`, `'koyama-tsuruoka'` and `'morain-olivos'` have 0, and odd windows below 2^width in size.
 * - `'signed-radix-16'` has the digits −7 to 8, in base 16.
 * - `'jsf'`, the joint sparse form, writes a pair of scalars as two rows of 0 and ±1.
 */
export type RecodingName = keyof typeof RECODERS;

/** The options of `recode`. */
export interface RecodeOptions {
  /**
   * The window's width in bits. For `'wnaf'` it is 2 to 8, and 5 by default. For `'miyaji'`, `'koyama-tsuruoka'` and
   * `'morain-olivos'` it is 1 to 7, and 4 by default. The other recodings take none.
   */
  readonly width?: number;
}

/** `recoding` in wasm/lab/multiply/recodings.h. Only the three windowed recodings set `zeros` and `gaps`. */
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
  call[recoder.name](output, io, recoder.width ?? width ?? recoder.widths?.default ?? 0);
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

/**
 * Writes a scalar as digits dᵢ, least significant first, so that Σ dᵢ·2ⁱ is the scalar, or Σ dᵢ·16ⁱ in
 * `'signed-radix-16'`. The scalar 0 has no digits. It takes variable time, so never pass a secret.
 * @throws `INVALID_ARGUMENT` if the scalar is negative, or `LIMIT_EXCEEDED` if it is not below 2^640.
 * @throws `INVALID_OPTION` for an unknown name, or a `width` that the recoding does not allow.
 */
export function recode(scalar: bigint, name: Exclude<RecodingName, 'jsf'>, options?: RecodeOptions): number[];
/**
 * Writes two scalars in joint sparse form, as two equally long rows of 0 and ±1, least significant first. It takes
 * variable time, so never pass a secret.
 * @throws `INVALID_ARGUMENT` if a scalar is negative, or `LIMIT_EXCEEDED` if it is not below 2^640.
 */
export function recode(pair: readonly [bigint, bigint], name: 'jsf'): [number[], number[]];
export function recode(input: unknown, name: RecodingName, options: RecodeOptions = {}): number[] | number[][] {
  const { widths }: Recoder = RECODERS[requireChoice(name, 'name', Object.keys(RECODERS) as RecodingName[])];
  const width = chosenWidth(requireMembers(options, 'options', ['width']).width, name, widths);
  if (name !== 'jsf') return runRecoder(name, [requireScalar(input, 'scalar')], width)[0].digits;

  if (!Array.isArray(input) || input.length !== 2)
    throw wrongType("The scalars of 'jsf'", 'an array of two bigints', input);
  const rows = runRecoder(name, [requireScalar(input[0], 'pair[0]'), requireScalar(input[1], 'pair[1]')]);
  const length = Math.max(...rows.map(({ digits }) => digits.length));
  return rows.map(({ digits }) => Array.from({ length }, (_, i) => digits[i] ?? 0));
}
