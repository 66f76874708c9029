// An experiment's answer, where it is more than one race or one claim.

import type { Outline } from '../results/layout.js';
import type { Run } from '../results/run.js';
import { growthText, leadsBySize } from './growth.js';
import { peerConclusions } from './peers.js';

export function conclusionsOf(outline: Outline, run: Run): string[] {
  if (outline.id === 'peers') {
    return peerConclusions(run).map(
      ({ peer, range, sentence }) => `fieldcurve is ${range} as fast as ${peer}. ${sentence}`,
    );
  }
  const main = outline.tables.find(({ grows }) => grows);
  if (!main) return [];
  return [leadsBySize(outline, run).join(' '), growthText(outline, main.id, run)].flatMap((text) => text || []);
}
