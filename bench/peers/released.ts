// Today's library against the released commit, on the same inputs. Each one's answers are checked against the other's.
import { getCurve, type Curve } from '../../ts/index.js';
import type { Experiment, Workload } from '../experiment.js';
import { ratio, remembered, table, timed } from '../experiments/workloads/index.js';
import { callsOn, PUBLIC_CALLS } from './public-calls.js';
import { partiesOn, rotating } from './workloads.js';

type GetCurve = (name: string) => Curve;

/** Enough that no cache of one key helps, and few enough to prepare every call quickly. */
const PARTIES = 16;

const callsOf = remembered((curve: Curve) =>
  remembered((name: string) => PUBLIC_CALLS[name].prepare(curve, partiesOn(getCurve(curve.name)).slice(0, PARTIES))),
);

function checkedAgainst(other: Curve, curve: Curve, name: string): Workload {
  const { view = (answer: unknown) => answer } = PUBLIC_CALLS[name];
  const seen = (answer: unknown, on: Curve): string => String(view(answer as never, on));
  const isRight = (answer: unknown, i: number): boolean =>
    seen(answer, curve) === seen(callsOf(other)(name)[i](), other);
  return rotating(`${name} on ${curve.name}`, callsOf(curve)(name), isRight);
}

export function releasedExperiment(getReleased: GetCurve, rows: readonly string[]): Experiment {
  const layout = { rows, columns: Object.keys(PUBLIC_CALLS), compare: 'rows' } as const;
  const has = (row: string, call: string): boolean => callsOn(getCurve(row)).includes(call);
  const times = (id: string, own: GetCurve, other: GetCurve) =>
    table({ id, title: `Time of one call: ${id}`, ...layout }, (row, call) =>
      has(row, call) ? timed(() => checkedAgainst(other(row), own(row), call)) : undefined,
    );
  return {
    id: 'released',
    title: 'Against the released commit',
    question: 'Is any public call slower than it was?',
    tables: [
      table({ id: 'ratio', title: 'Today is this many times as fast', ...layout }, (row, call) =>
        has(row, call) ? ratio(['released', row, call], ['today', row, call]) : undefined,
      ),
      times('today', getCurve, getReleased),
      times('released', getReleased, getCurve),
    ],
    claims: [],
  };
}
