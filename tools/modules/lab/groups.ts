// The papers' coordinate systems. PROJECTIVE and those named PAPER_… also implement lab/group/special_cases.h.
import { BINARY_EQUATION, JACOBIAN, LOPEZ_DAHAB, WEIERSTRASS, chordAndTangent } from '../groups.js';
import type { GroupLaw } from '../module.js';
import { joined } from '../part.js';

const adding = (group: GroupLaw, source: string): GroupLaw => ({ ...group, ...joined(group, { sources: [source] }) });

export const PAPER_JACOBIAN = adding(JACOBIAN, 'lab/group/jacobian_special.c');
export const PAPER_LOPEZ_DAHAB = adding(LOPEZ_DAHAB, 'lab/group/no_special_formula.c');
export const PROJECTIVE = chordAndTangent(...WEIERSTRASS, 'lab/group/projective.c', 'group/normalise.c');
export const AFFINE_ODD = chordAndTangent(...WEIERSTRASS, 'lab/group/affine.c', 'lab/group/affine_odd.c');
export const AFFINE_BINARY = chordAndTangent(...BINARY_EQUATION, 'lab/group/affine.c', 'lab/group/affine_binary.c');

const withSpecialCases = (group: GroupLaw): GroupLaw => ({
  ...adding(group, 'lab/group/no_special_formula.c'),
  defines: { AFFINE_COORDINATES: 1 },
});

export const PAPER_AFFINE_ODD = withSpecialCases(AFFINE_ODD);
export const PAPER_AFFINE_BINARY = withSpecialCases(AFFINE_BINARY);
