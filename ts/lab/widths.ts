import { FieldcurveError } from '../runtime/error.js';

/** The whole numbers that a method's `width` option may be. */
export interface Widths {
  /** The least width. */
  readonly min: number;
  /** The greatest width. */
  readonly max: number;
  /** The width that is used if none is given. */
  readonly default: number;
}

/** The caller's width for a method or a recoding, or else its default. 0 where there is none to choose. */
export function chosenWidth(width: unknown, name: string, widths: Widths | undefined): number {
  if (width === undefined) return widths?.default ?? 0;
  if (!widths) throw new FieldcurveError('INVALID_OPTION', `'${name}' has no width to choose. Leave it out.`);
  const { min, max } = widths;
  if (typeof width === 'number' && Number.isInteger(width) && width >= min && width <= max) return width;
  throw new FieldcurveError('INVALID_OPTION', `width must be a whole number from ${min} to ${max} for '${name}'.`);
}

export const NAF_WIDTHS: Widths = { min: 2, max: 8, default: 5 };
export const WINDOW_WIDTHS: Widths = { min: 1, max: 7, default: 4 };
