// The charts that an experiment's lesson puts first.

import type { ComponentChild } from 'preact';
import type { Picture } from '../../bench/lesson.js';
import type { Sheet } from '../../bench/results/layout.js';
import { ABSENCES } from '../../bench/results/states.js';
import { plural } from '../../bench/units.js';
import type { Account } from '../../bench/wording/account.js';
import { Chart } from '../charts/chart.js';
import { groupedBars, linesOf, sheetIn, thenAndNow } from '../charts/of-tables.js';

/** For a short link, a picture is drawn only if the link has all of its figures. */
export function chartOf(picture: Picture, { sheets, stage }: Account, device: string): ComponentChild {
  const [{ title }, isMeasuring] = [picture, stage === 'measuring'];
  if ('lines' in picture) {
    const model = linesOf(picture, sheets);
    if (!model || (model.missing > 0 && stage === 'abridged')) return undefined;
    const hints = [
      'Lower is faster.',
      picture.scale === 'logarithmic' && 'Both axes are logarithmic.',
      'Whiskers are 95% intervals.',
      model.missing > 0 && `${plural(model.missing, 'point')} ${model.missing > 1 ? 'are' : 'is'} ${ABSENCES[stage]}.`,
    ];
    return <Chart title={title} hint={hints.filter(Boolean).join(' ')} model={model} isMeasuring={isMeasuring} />;
  }
  if ('tables' in picture) {
    const model = groupedBars(picture, sheets);
    const hint = `${model?.unit === 'ratio' ? `Each time is divided by ${picture.base}’s. ` : ''}Shorter is faster.`;
    return model && <Chart title={title} hint={hint} model={model} isMeasuring={isMeasuring} />;
  }
  const sheet = sheetIn(sheets, picture.table);
  return (sheet.measured || stage === 'not run') && thenAndNowChart(title, sheet, picture.facet, device, isMeasuring);
}

export function thenAndNowChart(title: string, sheet: Sheet, facet: string, device: string, isMeasuring: boolean) {
  const model = thenAndNow(sheet, facet, device);
  const hint = model?.baseline && `Each machine against its own time for ${model.baseline}. Further left is faster.`;
  return model && <Chart title={title} hint={hint} model={model} isMeasuring={isMeasuring && sheet.measured} />;
}
