import type { Curve } from './curve/curve.js';
import { FieldcurveError, wrongType } from './runtime/error.js';
import { CURVE_ALIASES } from './curves/aliases.js';

/** Every curve that `getCurve` knows. It leaves out `ed25519`, `x25519`, `schnorr` and `ristretto255`. */
export const namedCurves: readonly Curve[] = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ CURVE_ALIASES.map(([curve]) => curve),
);

const plain = (name: string): string => name.toLowerCase().replace('-', '');

/**
 * Finds a named curve by its name, an alias or its dotted OID, such as `'P-256'` or `'secp256r1'`. Letter case and the
 * hyphen do not matter. To keep a bundle small, import one curve from `fieldcurve/curves/*` instead.
 * @throws `UNKNOWN_CURVE` if no curve has that name. That includes `ed25519`, `x25519`, `schnorr` and `ristretto255`,
 *   which have other calls and must be imported.
 */
export function getCurve(name: string): Curve {
  if (typeof name !== 'string') throw wrongType('name', 'a string', name);
  const wanted = plain(name);
  for (const [curve, ...aliases] of CURVE_ALIASES) {
    if ([curve.name, ...aliases].some((alias) => plain(alias) === wanted)) return curve;
  }
  const scheme = /^(ed25519|ristretto255|x25519|schnorr)$/.exec(wanted)?.[0];
  if (scheme) {
    throw new FieldcurveError(
      'UNKNOWN_CURVE',
      `'${scheme}' has calls of its own: import { ${scheme} } from 'fieldcurve'.`,
    );
  }
  // Anything long could be a key passed in the wrong place.
  const shown = name.length <= 24 ? `'${name}'` : 'that';
  const advice = "Use a name such as 'P-256', 'secp256k1' or 'sect283k1', a dotted OID, or defineCurve.";
  throw new FieldcurveError('UNKNOWN_CURVE', `No curve is named ${shown}. ${advice}`);
}
