import { describe, expect, test } from 'vitest';
import { readRun } from '../../bench/results/read.js';
import { toCsv, toJson } from '../../bench/results/write.js';
import { outlines } from '../web/recorded.js';
import { A_BEATS_B, experimentOf, raceOf, seeded, simulatedDevice } from './simulation.js';

const device = simulatedDevice();
const cells = [device.cell('A', 40), device.cell('B', 50), { ...device.cell('GF(2¹⁹¹)', 9), needs: 'simd' }];
const claim = { ...A_BEATS_B, tests: [{ ...A_BEATS_B.tests[0], then: 2 }], retest: { ...A_BEATS_B, label: 'again' } };
const run = await device.run([{ ...experimentOf(cells, [claim], 'any'), races: [raceOf(['A', 'B'])] }], {
  device: { simd: false, machine: 'Zoë’s phone' },
});
const json = toJson(run);
const edited = (edit) => {
  const copy = JSON.parse(json);
  edit(copy);
  return JSON.stringify(copy);
};

describe('a saved run', () => {
  test.each([
    ['as written', json],
    ['as UTF-8 with a BOM and CRLF', Buffer.from(`\uFEFF${json.replaceAll('\n', '\r\n')}`)],
    ['as text with a BOM', `\uFEFF${json}`],
    ['as UTF-16', Buffer.from(`\uFEFF${json}`, 'utf16le')],
    ['as big-endian UTF-16', Buffer.from(`\uFEFF${json}`, 'utf16le').swap16()],
    ['as UTF-16 without a BOM', Buffer.from(json, 'utf16le')],
    ['with fields from a later version', edited((copy) => (copy.results[0].extra = copy.extra = [1]))],
  ])('reads back %s', (_, input) => {
    expect(readRun(input)).toEqual(run);
  });

  test('has its words in the file, for other programs, and not once it is read', () => {
    const { claims, experiments } = JSON.parse(
      toJson({ ...run, experiments: [{ ...run.experiments[0], doubts: [{ kind: 'drift', size: 0.8 }] }] }),
    );
    expect([claims[0].evidence, claims[0].retest.evidence]).toEqual(
      Array(2).fill(expect.stringMatching(/ns for A, against/)),
    );
    expect(experiments[0].warnings).toEqual([expect.stringMatching(/sped up by 25%/)]);
    expect(JSON.stringify(readRun(json))).not.toMatch(/evidence|warnings/);
  });

  test('keeps its name', () => {
    expect(readRun(toJson({ ...run, name: 'Kitchen tablet' })).name).toBe('Kitchen tablet');
  });

  test('needs only a format, a device, results and claims', () => {
    const least = { format: 1, device: { engine: 'Node 20', simd: true }, results: run.results, claims: [] };
    expect(readRun(JSON.stringify(least))).toEqual({ ...least, experiments: [], races: [], growth: [], omitted: [] });
  });

  test.each([
    ['', /empty/],
    [json.slice(0, 400), /cut off/],
    ['<html>', /not JSON/],
    [Uint8Array.of(0x89, 0x50, 0x4e, 0x47), /not UTF-8/],
    [toCsv(run), /CSV export/],
    ['{"name":"fieldcurve"}', /not a fieldcurve run/],
    ['[]', /not a fieldcurve run/],
    [edited((copy) => (copy.format = 2)), /format 2, from a newer/],
    [edited((copy) => (copy.format = '1')), /format must be the number 1/],
    [edited((copy) => delete copy.claims), /claims must be a list/],
    [edited((copy) => (copy.device.engine = {})), /device\.engine must be text/],
    [edited((copy) => (copy.results[1].value = '4')), /results\[1\]\.value must be a number/],
    [edited((copy) => (copy.results[1].low = 1e9)), /between low and high/],
    [edited((copy) => (copy.results[1].low = -1)), /results\[1\]\.low must be zero or more/],
    [edited((copy) => (copy.races[0].standings[1].behind.low = -1)), /behind\.low must be zero or more/],
    [edited((copy) => (copy.results[1].unit = 'ms')), /one of ns, count, ratio/],
    [edited((copy) => copy.results.push(copy.results[0])), /results\[2\] repeats/],
    [edited((copy) => (copy.claims[0].now.high = 0)), /claims\[0\]\.now\.value must be between/],
    [edited((copy) => copy.claims[0].deciding.cells.pop()), /deciding\.cells must be one count, or two/],
    [edited((copy) => delete copy.claims[0].now), /claims\[0\]\.now must be an object/],
    [edited((copy) => (copy.experiments[0].doubts = [{ kind: 'fog' }])), /doubts\[0\]\.kind must be one of/],
    [edited((copy) => (copy.races[0].winner = 'B')), /races\[0\]\.winner must be one of A/],
    [edited((copy) => copy.races[0].standings.pop()), /2 to 100 entrants/],
    [edited((copy) => (copy.date = 'then')), /must be a date/],
  ])('is refused with the cause (%#)', (input, message) => {
    expect(() => readRun(input)).toThrow(message);
    expect(() => readRun(input)).toThrow(expect.objectContaining({ code: 'INVALID_RUN' }));
  });

  test('is refused above 5 MB', () => {
    expect(readRun(Buffer.from(json.padEnd(5 * 2 ** 20 - 100)))).toEqual(run);
    expect(() => readRun(json.padEnd(5 * 2 ** 20 + 1))).toThrow(/limit is 5 MB/);
  });

  test('is refused when a table would be too large to draw', () => {
    const withRows = (length) =>
      edited((copy) => (copy.results = Array.from({ length }, (_, i) => ({ ...copy.results[0], row: `${i}` }))));
    expect(readRun(withRows(100)).results).toHaveLength(100);
    expect(() => readRun(withRows(101))).toThrow(/100 rows or columns/);
  });

  test('when damaged at random, is read or refused but never crashes the reader', () => {
    const random = seeded(7);
    const outcomes = new Set();
    for (let i = 0; i < 2000; i++) {
      const bytes = Buffer.from(json);
      bytes[Math.floor(random() * bytes.length)] = Math.floor(random() * 256);
      try {
        outcomes.add(readRun(bytes).format);
      } catch (error) {
        outcomes.add(error.code);
      }
    }
    expect(outcomes).toEqual(new Set([1, 'INVALID_RUN']));
  });
});

test('CSV quotes what it must and lets no name become a formula', () => {
  const result = { experiment: '=1+1', table: 'a,"b"', row: ' @x\n', column: '-2', unit: 'count' };
  const csv = toCsv({ device: { engine: '+x' }, results: [{ ...result, value: -1, low: -1, high: 0.5 }] });
  expect(csv).toBe(
    '\uFEFFexperiment,table,row,column,value,low,high,unit,remark,engine,machine,bits,kernel,family,tuned,sizeClass,field,curve\r\n' +
      `'=1+1,"a,""b""","' @x\n",'-2,-1,-1,0.5,count,,'+x,,,,,,,,\r\n`,
  );
});

test('CSV keeps as text what a spreadsheet would retype, and leaves the tables’ own names alone', () => {
  const written = (row) =>
    toCsv({ device: {}, results: [{ row }] })
      .split('\r\n')[1]
      .replace(/^,+|,+$/g, '');
  const retyped = ['007', '3E5', '1.10', '1/2', '12:30', '50%', 'March 3', '1-Sep', 'TRUE', '1234567890123456789'];
  expect(retyped.map(written)).toEqual(retyped.map((text) => `'${text}`));
  const names = outlines.flatMap(({ tables }) => tables.flatMap(({ id, rows, columns }) => [id, ...rows, ...columns]));
  expect(names.filter((name) => /^"?'/.test(written(name)))).toEqual([]);
});

test('toCsv names a run that was not awaited', () => {
  expect(() => toCsv(Promise.resolve(run))).toThrow(expect.objectContaining({ code: 'INVALID_TYPE' }));
});
