// A run as the text of a link. It carries its own names, so it stays readable when experiments change.
//
// "1." and then, deflated and in base64url: a line of JSON with the names, counts and verdicts, followed by
// three planes of a byte for each time or ratio: its logarithm's high byte, its low byte, and its interval.

import { keyOf } from '../../bench/cells.js';
import { sheetsOf, type Outline } from '../../bench/results/layout.js';
import { checkRun, checkRunSize } from '../../bench/results/read.js';
import { CAUSES, UNITS, VERDICTS, type Omission, type Result, type Run } from '../../bench/results/run.js';
import { judge } from '../../bench/verdict.js';

/** Characters in a whole link. Servers and chat apps start to cut addresses at about 8 kB. */
export const MAX_LINK = 8000;
const VERSION = '1';

/** Values are rounded to steps of 0.4%, and the ends of an interval outwards to one of these widths. */
const STEP = 0.004;
const WIDTHS = Array.from({ length: 16 }, (_, index) => (index === 0 ? 0 : 0.0102 * 1.6 ** (index - 1)));

/** One letter a cell, row by row: by unit for a result, in capitals if it is kept exactly, by cause for a gap. */
const [ROUNDED, EXACT, GAP, NO_CELL] = ['ncr', 'NCR', '0123', '.'];

type PackedTable = [
  experiment: string,
  table: string,
  rows: readonly string[],
  columns: readonly string[],
  cells: string,
];

interface Header {
  readonly run: Omit<Run, 'results' | 'claims' | 'omitted'>;
  readonly tables: PackedTable[];
  /** The value of each exact cell, or its value, low and high. */
  readonly exact: number[][];
  readonly remarks: Record<number, string>;
  readonly claims: [id: string, verdict: number, retest?: number][];
}

async function through(bytes: Uint8Array<ArrayBuffer>, stream: GenericTransformStream): Promise<Uint8Array> {
  return new Uint8Array(await new Response(new Blob([bytes]).stream().pipeThrough(stream)).arrayBuffer());
}

function widthIndex(from: number, to: number): number {
  return from > 0 ? WIDTHS.findIndex((width) => Math.log(to / from) <= width) : -1;
}

async function pack({ results, claims, omitted, ...run }: Run, outlines: readonly Outline[]): Promise<string> {
  const header: Header = { run, tables: [], exact: [], remarks: {}, claims: [] };
  const planes: number[][] = [[], [], []];
  let count = 0;
  const letterOf = ({ value, low, high, unit, remark }: Result): string => {
    if (remark) header.remarks[count] = remark;
    count++;
    const steps = Math.round(Math.log(value) / STEP) + 2 ** 14;
    const [below, above] = [widthIndex(low, value), widthIndex(value, high)];
    if (low === high || below < 0 || above < 0 || !(steps >= 0 && steps < 2 ** 16)) {
      header.exact.push(low === high ? [value] : [value, low, high]);
      return EXACT[UNITS.indexOf(unit)];
    }
    [steps >> 8, steps & 255, below * 16 + above].forEach((byte, plane) => planes[plane].push(byte));
    return ROUNDED[UNITS.indexOf(unit)];
  };

  for (const id of new Set([...results, ...omitted].map(({ experiment }) => experiment))) {
    const outline = outlines.find((one) => one.id === id) ?? { id, title: id, question: '', tables: [], claims: [] };
    for (const sheet of sheetsOf(outline, { results, omitted })) {
      const letters = sheet.rows.flatMap((row) =>
        sheet.columns.map((column) => {
          const [result, gap] = [sheet.result(row, column), sheet.omission(row, column)];
          return result ? letterOf(result) : gap ? GAP[CAUSES.indexOf(gap.cause)] : NO_CELL;
        }),
      );
      if (letters.every((letter) => letter === NO_CELL)) continue;
      header.tables.push([id, sheet.id, sheet.rows, sheet.columns, letters.join('')]);
    }
  }
  for (const { id, verdict, retest } of claims) {
    const first = VERDICTS.indexOf(verdict);
    header.claims.push(retest ? [id, first, VERDICTS.indexOf(retest.verdict)] : [id, first]);
  }

  const plain = Uint8Array.from([...new TextEncoder().encode(`${JSON.stringify(header)}\n`), ...planes.flat()]);
  const packed = await through(plain, new CompressionStream('deflate'));
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  return `${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** If the whole run does not fit, tables are left out from the end, first those that no claim rests on. */
export async function linkTo(
  run: Run,
  outlines: readonly Outline[],
  base: string,
): Promise<{ link: string; leftOut: number }> {
  const tableOf = ({ experiment, table }: Result | Omission): string => keyOf([experiment, table]);
  const claimed = new Set(
    outlines.flatMap(({ id, claims }) =>
      claims.flatMap(({ tests }) => tests.map((test) => keyOf([id, ('count' in test ? test.count : test.lower)[0]]))),
    ),
  );
  const tables = [...new Set(run.results.map(tableOf))].sort((a, b) => Number(claimed.has(b)) - Number(claimed.has(a)));
  for (let leftOut = 0; leftOut <= tables.length; leftOut++) {
    const dropped = new Set(tables.slice(tables.length - leftOut));
    const stays = (cell: Result | Omission): boolean => !dropped.has(tableOf(cell));
    const link =
      base + (await pack({ ...run, results: run.results.filter(stays), omitted: run.omitted.filter(stays) }, outlines));
    if (link.length < MAX_LINK) return { link, leftOut };
  }
  throw new Error('This run is too large for a link. Export it as JSON instead.');
}

function unpack(bytes: Uint8Array, outlines: readonly Outline[]): Run {
  const headerEnd = bytes.indexOf(10);
  const header = JSON.parse(new TextDecoder().decode(bytes.subarray(0, headerEnd))) as Header;
  const planes = bytes.subarray(headerEnd + 1);
  const results: Result[] = [];
  const omitted: Omission[] = [];
  let [rounded, exact] = [0, 0];

  const readRounded = (): number[] => {
    const [high, low, interval] = [0, 1, 2].map((plane) => planes[(plane * planes.length) / 3 + rounded]);
    rounded++;
    const logarithm = (high * 256 + low - 2 ** 14) * STEP;
    return [0, -WIDTHS[interval >> 4], WIDTHS[interval & 15]].map((by) =>
      Number(Math.exp(logarithm + by).toPrecision(4)),
    );
  };
  for (const [experiment, table, rows, columns, cells] of header.tables) {
    Array.from(cells).forEach((letter, index) => {
      const place = {
        experiment,
        table,
        row: rows[Math.floor(index / columns.length)],
        column: columns[index % columns.length],
      };
      if (GAP.includes(letter)) omitted.push({ ...place, cause: CAUSES[GAP.indexOf(letter)] });
      else if (letter !== NO_CELL) {
        const [value, low = value, high = value] = EXACT.includes(letter) ? header.exact[exact++] : readRounded();
        const unit = UNITS[ROUNDED.indexOf(letter.toLowerCase())];
        results.push({ ...place, value, low, high, unit, remark: header.remarks[results.length] });
      }
    });
  }
  const run = checkRun({ ...header.run, results, omitted, claims: [] });
  return checkRun({ ...run, claims: header.claims.map((claim) => restoreClaim(claim, run, outlines)) });
}

/** The verdicts are the sender's. Their evidence is written again from the rounded figures, where those agree. */
function restoreClaim(
  [id, verdict, retest]: Header['claims'][number],
  run: Run,
  outlines: readonly Outline[],
): unknown {
  const outline = outlines.find(({ claims }) => claims.some((claim) => claim.id === id));
  const claim = outline?.claims.find((candidate) => candidate.id === id);
  const lookup = ([table, row, column]: readonly string[]): Result | undefined =>
    run.results.find((r) => r.experiment === outline?.id && r.table === table && r.row === row && r.column === column);
  const again = claim && judge(claim, lookup);
  const outcome = (index: number, found?: { verdict: string; evidence: string }) => ({
    verdict: VERDICTS[index],
    evidence:
      found?.verdict === VERDICTS[index] ? found.evidence : 'Judged on exact figures, which a link does not carry.',
  });
  const second = claim?.retest &&
    retest !== undefined && { label: claim.retest.label, ...outcome(retest, again?.retest) };
  return { id, ...outcome(verdict, again), ...(second && { retest: second }) };
}

export async function runFromLink(text: string, outlines: readonly Outline[]): Promise<Run> {
  const [version, data = ''] = text.split('.');
  if (/^\d+$/.test(version) && Number(version) > Number(VERSION)) {
    throw new Error('It was made by a newer fieldcurve. Reload this page to update it.');
  }
  try {
    if (version !== VERSION || text.length > MAX_LINK) throw new Error('Not a link to a run.');
    // A link pasted into a sentence often gains a bracket or a comma.
    const base64 = data
      .replace(/[^\w-].*$/, '')
      .replaceAll('-', '+')
      .replaceAll('_', '/');
    const bytes = await through(
      Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)),
      new DecompressionStream('deflate'),
    );
    checkRunSize(bytes.length);
    return unpack(bytes, outlines);
  } catch (cause) {
    throw new Error('It is damaged or was cut short. Ask for the link again, or for the run as a JSON file.', {
      cause,
    });
  }
}
