// Everything that is compared on one copy of noble.
import { describe, expect, test } from 'vitest';
import { describeGroups } from './groups.js';
import { expectSame, pairOf, pointClassOf } from './pair.js';
import { describeSchemes } from './schemes.js';
import { describeWeierstrass } from './weierstrass.js';

/** Every member that can be reached, with its attributes. A value that is met again shows where it was first met. */
function surfaceOf(root) {
  const [lines, seen] = [[], new Map()];
  function visit(value, path) {
    if (!(value instanceof Object) || ArrayBuffer.isView(value)) return lines.push(`${path} = ${String(value)}`);
    // Only objects and classes have to keep their identity: two names for one function become two functions.
    const isPlainFunction = typeof value === 'function' && Object.getOwnPropertyNames(value.prototype ?? {}).length < 2;
    if (isPlainFunction) return lines.push(`${path}: ${value.name}(${value.length})`);
    if (seen.has(value)) return lines.push(`${path} is ${seen.get(value)}`);
    seen.set(value, path);
    lines.push(`${path}: frozen: ${Object.isFrozen(value)}`);
    for (const [name, { value: member, ...attributes }] of Object.entries(Object.getOwnPropertyDescriptors(value))) {
      lines.push(`${path}.${name}: ${JSON.stringify(attributes)}`);
      visit(member, `${path}.${name}`);
    }
  }
  for (const [file, exports] of Object.entries(root.files)) {
    for (const name of Object.keys(exports).sort()) visit(exports[name], `${file}.${name}`);
  }
  return lines;
}

/** `counts` has the number of random cases for each Weierstrass curve, and for the `schemes`. */
export async function describeCopy(project, folder, counts) {
  const copy = await pairOf(project, folder);
  const { version, pair } = copy;
  const surfaces = pair.map(surfaceOf);

  describe(`noble ${version}`, () => {
    test('every export and member is still there, and what was frozen is frozen', () => {
      expect(surfaces[0]).toEqual(surfaces[1]);
      expect(surfaces[0]).toContain('secp256k1.schnorr.utils.lift_x: lift_x(1)');
    });

    test('points pass between the fast calls and the rest of noble', () => {
      function call(curve) {
        const noble = pair.find((each) => each.secp256k1 === curve);
        const Point = pointClassOf(curve);
        const hashed = (noble.secp256k1_hasher ?? noble.files.secp256k1).hashToCurve(Uint8Array.of(1));
        const points = [hashed.multiply(99n), Point.BASE.multiply(77n).add(hashed), Point.BASE];
        const scalars = [5n, 6n, 7n];
        const sum = version >= '2' ? noble.pippenger(Point, points, scalars) : Point.msm?.(points, scalars);
        return [points, sum];
      }
      expect(
        expectSame(
          call,
          pair.map((each) => each.secp256k1),
        ),
      ).toBe('value');
    });

    describeWeierstrass(copy, counts);
    describeSchemes(copy, counts.schemes);
    describeGroups(copy, counts.schemes);
  });
}
