import { findCurve } from '../support/small-curves.js';

/** A curve with a = 0 whose scalars split into parts of two windows each. */
export const smallGlvCurve = () => findCurve({ kind: 'prime', p: 16447n }, 0n, 1n);
