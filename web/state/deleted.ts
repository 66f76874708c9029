// Remembers deleted runs by their start dates. Back or a reload can open a run's link again, and that must not restore
// the run.

import type { Run } from '../../bench/results/run.js';

const keyOf = ({ date = '' }: Run): string => `fieldcurve deleted ${date}`;

/** For a browser that blocks storage. */
const inThisTab = new Set<string>();

export function noteDeletion(run: Run): void {
  try {
    localStorage.setItem(keyOf(run), '');
  } catch {
    inThisTab.add(keyOf(run));
  }
}

export function wasDeleted(run: Run): boolean {
  try {
    return inThisTab.has(keyOf(run)) || localStorage.getItem(keyOf(run)) !== null;
  } catch {
    return false;
  }
}
