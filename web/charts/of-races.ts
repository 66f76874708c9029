// A race as bars. No drawing here.

import { agreesWithTimes } from '../../bench/ratio.js';
import { formatValue } from '../../bench/units.js';
import { securityOf, type RaceAccount } from '../../bench/wording/races.js';
import { oneBarEach, type Rows } from './model.js';

/**
 * The bars show times if the times agree with the judged ratios, and otherwise show the ratios. With `isBrief`, each
 * entrant's security appears only in its tooltip.
 */
export function raceBars({ placings }: RaceAccount, isBrief: boolean): Rows | undefined {
  if (placings.length === 0) return undefined;
  const areTimes = placings.every(({ behind, time }) => agreesWithTimes(behind, time, placings[0].time));
  const bars = placings.map((placing) => {
    const { name, label, time, behind, bits, family, isLabOnly } = placing;
    const details = [
      name.toLowerCase() !== family && family,
      isLabOnly && 'study only',
      !isBrief && `security ${securityOf(placing)}`,
    ];
    const median = areTimes ? '' : `a median of ${formatValue(time.value, 'ns')}, `;
    const note = `${median}a group of ${bits} bits, with ${securityOf(placing)} bits of security`;
    return { label, detail: details.filter(Boolean).join(', '), estimate: areTimes ? time : behind, family, note };
  });
  return oneBarEach(areTimes ? 'ns' : 'ratio', bars);
}
