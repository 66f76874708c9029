// Finds optimal extension fields of about 256 bits, races them against P-256, and saves the figures for a spreadsheet.
import { readFileSync, writeFileSync } from 'node:fs';
import { extensionField, p256 } from 'fieldcurve';
import { race, searchOefs, toCsv } from 'fieldcurve/lab';

const fields = ['double', 32, 63].map((wordBits) => {
  const found = searchOefs({ wordBits, minBits: 248, maxBits: 264, omega: 2n, limit: 1 });
  return extensionField(found.fields[0]);
});

const run = await race([p256, ...fields], { quick: true, seconds: 4 });
for (const { row, column, value, bits, kernel, tuned } of run.results) {
  if (column === 'Any point') console.log(row, bits, kernel, tuned ? 'tuned' : 'general', Math.round(value), 'ns');
}

writeFileSync('race.csv', toCsv(run));
const lines = readFileSync('race.csv', 'utf8').trimEnd().split('\r\n');
console.log(
  lines.length === 1 + run.results.length,
  lines.some((line) => line.includes(',extension,')),
); // → true true
