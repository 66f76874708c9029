// The heavy methods of noble's own points on Ed25519, and of the ristretto255 elements that wrap them.
import { ENCODING_BYTES, edwardsPoint } from '../../curve/codecs/rfc8032.js';
import { RISTRETTO, ristrettoBytes } from '../../curve/codecs/ristretto.js';
import type { PointState } from '../../curve/point-state.js';
import { SUITES, mapToPoint } from '../../curve/protocols/hashing.js';
import { Status } from '../../runtime/binding.js';
import { bytesOf, isOptionalFlag, isPlainBytes } from './arguments.js';
import type { Front } from './front.js';
import { methodsOf, type Call } from './open.js';
import { multiplicandOf, speedUpArithmetic, stateOf, type NoblePoint, type NoblePointClass } from './points.js';

const spedUp = /* @__PURE__ */ new WeakSet<object>();

/**
 * Makes the fast `fromBytes` or `fromHex`. Half of what a Solana client decodes is off the curve, so refusals must be
 * fast too. The first such input goes to noble, and later ones throw a copy of the error that noble gave.
 */
function decoder(front: Front, Point: NoblePointClass, name: string): Call {
  const original = methodsOf(Point)[name];
  let refusal: Error | undefined;
  return function (value, zip215) {
    const bytes = (name === 'fromHex' || isPlainBytes(value)) && bytesOf(front, value, ENCODING_BYTES);
    const decoded = bytes && isOptionalFlag(zip215) ? edwardsPoint(front.group, bytes) : undefined;
    if (typeof decoded === 'object') return Point.fromAffine(decoded.affine);
    if (decoded !== Status.notOnCurve) return undefined;
    if (refusal) throw new (refusal.constructor as ErrorConstructor)(refusal.message);
    try {
      return original?.call(this, value, zip215);
    } catch (error) {
      throw (refusal = error as Error);
    }
  };
}

export function speedUpEdwards(front: Front, Point: NoblePointClass): void {
  if (spedUp.has(Point)) return;
  spedUp.add(Point);
  speedUpArithmetic(front, Point);
  front.speedUpMethods(Point.prototype, {
    isTorsionFree() {
      return multiplicandOf(front, Point, this)?.isTorsionFree;
    },
  });
  // In noble 2, `fromHex` takes only text, and calls `fromBytes`.
  const names = front.dialect.isNoble1 ? ['fromBytes', 'fromHex'] : ['fromBytes'];
  front.speedUpMethods(Point, Object.fromEntries(names.map((name) => [name, decoder(front, Point, name)])));
}

export interface NobleElement {
  readonly ep: NoblePoint;
}

export interface NobleElementClass {
  new (ep: NoblePoint): NobleElement;
  readonly prototype: NobleElement;
  readonly BASE: NobleElement;
}

const edwardsClassOf = (Element: NobleElementClass): NoblePointClass => Element.BASE.ep.constructor as NoblePointClass;

export const elementOf = (Element: NobleElementClass, state: PointState): NobleElement =>
  new Element(edwardsClassOf(Element).fromAffine(state.affine));

/** Maps 64 uniform bytes to an element. */
export function derive(front: Front, Element: NobleElementClass, value: unknown): NobleElement | undefined {
  const isUniform = isPlainBytes(value) && value.length === 2 * ENCODING_BYTES;
  return isUniform ? elementOf(Element, mapToPoint(front.group, SUITES.ristretto255, value)) : undefined;
}

/** Speeds up noble's class of ristretto255 elements. Each wraps an Ed25519 point, which does its arithmetic. */
export function ristrettoClass(front: Front, Element: NobleElementClass): object {
  if (spedUp.has(Element)) return Element;
  spedUp.add(Element);
  const Point = edwardsClassOf(Element);
  speedUpEdwards(front, Point);

  function decode(value: unknown): NobleElement | undefined {
    const bytes = bytesOf(front, value, ENCODING_BYTES);
    return bytes && elementOf(Element, RISTRETTO.decode(front.group, bytes, 'bytes'));
  }
  function encode(this: unknown): Uint8Array | undefined {
    const state = this instanceof Element ? stateOf(front, Point, this.ep) : undefined;
    return state && ristrettoBytes(state);
  }
  front.speedUpMethods(
    Element.prototype,
    'toBytes' in Element.prototype ? { toBytes: encode } : { toRawBytes: encode },
  );
  front.speedUpMethods(Element, {
    fromBytes: (bytes) => (isPlainBytes(bytes) ? decode(bytes) : undefined),
    ...(front.dialect.isNoble1 && { fromHex: decode, hashToCurve: (bytes) => derive(front, Element, bytes) }),
  });
  return Element;
}

export function ristretto(front: Front, noble: { readonly Point: NobleElementClass }): object {
  ristrettoClass(front, noble.Point);
  return noble;
}
