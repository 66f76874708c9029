import { expect, it } from 'vitest';
import { cellsByPriority } from '../../bench/cells.js';
import { loadNodePeers } from '../../bench/peers/node.js';
import { narrowed } from '../../tools/race/heat.js';
import { withRatios } from '../../tools/race/ratios.js';
import { TARGET_SETS } from '../../tools/race/target-list.js';

// ffjavascript is fetched only to be timed, and nothing is timed here.
const ffjavascript = { name: 'ffjavascript', has: () => false, fields: { ntt: expect.unreachable } };
const experiment = withRatios([...(await loadNodePeers()), ffjavascript]);

it.each(TARGET_SETS.map(({ targets }) => [targets[0].words, targets.map(({ address }) => address)]))(
  'the heat of %s has its ratios and no others',
  (_, ratios) => {
    const derived = cellsByPriority(narrowed(experiment, ratios)).filter(({ cell }) => cell.kind === 'derived');
    expect(derived.map(({ address }) => address).sort()).toEqual(ratios.toSorted());
  },
);
