// The page's views as HTML, with every claim and table unfolded. No effect runs, so a chart is its list of readings.

import 'fake-indexeddb/auto';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { vi } from 'vitest';
import { everyOutline } from './recorded.js';

const deaf = { addEventListener: () => undefined };
const browser = { ...deaf, matchMedia: () => deaf, document: { fonts: deaf }, navigator: {}, location: { hash: '' } };
for (const [name, value] of Object.entries(browser)) vi.stubGlobal(name, value);

const [{ route }, { shownOf, showing }, { Summary }, { ExperimentView }, { Comparison }, { RunCard }] =
  await Promise.all([
    import('../../web/state/route.js'),
    import('../../web/state/shown.js'),
    import('../../web/results/summary.js'),
    import('../../web/results/experiment.js'),
    import('../../web/runs/compare.js'),
    import('../../web/runs/run-card.js'),
  ]);

const query = new URLSearchParams([
  ['open', 'claims'],
  ...everyOutline.flatMap(({ id, claims, tables }) => [
    ...[{ id }, ...claims].map((one) => ['open', one.id]),
    ...tables.map((table) => ['figures', table.id]),
  ]),
]);
route.value = { hash: '', path: [], query };

/** `measuring` is an experiment that has yet to finish. */
export function viewsOf(run, measuring) {
  const awaits = (id) => id === measuring;
  const shown = showing({ ...shownOf({ run, origin: 'file' }, ''), isMeasuring: awaits, awaits });
  return {
    summary: render(h(Summary, { shown })),
    card: render(h(RunCard, { entry: { id: '1', origin: 'file', run } })),
    pages: new Map(shown.outlines.map((outline) => [outline.id, render(h(ExperimentView, { outline, shown }))])),
  };
}

export const comparisonOf = (runs, experiment) =>
  render(
    h(Comparison, { rivals: runs.map((run) => ({ name: 'A run', run })), query: new URLSearchParams({ experiment }) }),
  );

export const textOf = (html) => html.replace(/<\/(p|li|h\d)>/g, '\n').replace(/<[^>]*>/g, '');
