// Bars and dots, as Chart.js takes them. The vertical axis is hidden, and counts the pixels of the layout.

import type { Chart, ChartConfiguration, Scale } from 'chart.js';
import { known } from '../../bench/known.js';
import { highEnd, logarithmicAxis, tickText } from './axes.js';
import { barColourOf, dotKeys } from './keys.js';
import { axisHeight, endText, fontOf, layOut, type Layout } from './layout.js';
import { groupText, type Rows } from './model.js';
import { STILL, drawWhisker, lettering, pixelOn, pointStyle, rules, type Drawing, type Pen } from './pen.js';

function drawWords(chart: Chart, model: Rows, { words, placed }: Layout, pen: Pen): void {
  const { ctx, scales } = chart;
  const write = (text: string, x: number, y: number, isMuted: boolean, weight?: number): void => {
    const [fillStyle, strokeStyle] = [pen.colour(isMuted ? '--muted' : '--ink'), pen.colour('--card')];
    Object.assign(ctx, {
      font: fontOf(pen, weight),
      textBaseline: 'middle',
      fillStyle,
      strokeStyle,
      lineWidth: 4,
      lineJoin: 'round',
    });
    // An outline in the card's colour keeps the grid out of the letters.
    ctx.strokeText(text, x, y + 1);
    ctx.fillText(text, x, y + 1);
  };
  for (const { text, x, y, isMuted, weight } of words) write(text, x, y, isMuted, weight);
  for (const { mark, y } of placed) {
    const { estimate } = mark;
    if (estimate) drawWhisker(chart, scales.x, y, estimate, pen.colour('--ink'));
    if (model.kind === 'dots') continue;
    write(endText(mark, model), pixelOn(scales.x, estimate?.high ?? 0) + 5, y, !estimate, estimate && 600);
  }
}

/** A line for each group, which leads the eye from its label to its dots. */
function drawGuides({ ctx, chartArea }: Chart, { placed }: Layout, pen: Pen): void {
  ctx.fillStyle = pen.colour('--line');
  for (const { y } of placed) ctx.fillRect(0, Math.round(y) - 1, chartArea.right, 2);
}

function dotSets(model: Rows, drawn: Layout['placed'], pen: Pen) {
  const keys = dotKeys(model);
  return drawn.map(({ mark, y }) => {
    const key = known(keys.find(({ name }) => name === mark.name));
    const data = [{ x: known(mark.estimate).value, y }];
    return { data, ...pointStyle(pen, key), pointRadius: key.isHollow ? 6.5 : 4.5 };
  });
}

function barSets({ thickness }: Layout, drawn: Layout['placed'], pen: Pen) {
  const colours = drawn.map(({ mark }) => pen.colour(barColourOf(mark)));
  const data = drawn.map(({ mark, y }) => ({ x: known(mark.estimate).value, y }));
  return [
    {
      data,
      backgroundColor: colours,
      barThickness: thickness,
      borderRadius: 3,
      minBarLength: 2,
    },
  ];
}

function configurationOf(model: Rows, layout: Layout, pen: Pen): ChartConfiguration {
  const drawn = layout.placed.filter(({ mark }) => mark.estimate);
  const estimates = drawn.map(({ mark }) => known(mark.estimate));
  const isBars = model.kind === 'bars';
  const range = isBars
    ? ({ type: 'linear', min: 0, max: Math.max(...estimates.map(highEnd)) || 1 } as const)
    : logarithmicAxis(estimates);
  const callback = (value: number | string): string => tickText(value, model.unit);
  return {
    type: isBars ? 'bar' : 'scatter',
    data: { datasets: isBars ? barSets(layout, drawn, pen) : dotSets(model, drawn, pen) },
    options: {
      ...STILL,
      indexAxis: 'y',
      layout: { autoPadding: false, padding: { left: layout.before, right: layout.after } },
      scales: {
        x: {
          ...range,
          ...rules(pen),
          ticks: {
            ...lettering(pen),
            callback,
            autoSkipPadding: 8,
            maxRotation: 0,
            maxTicksLimit: 6,
            includeBounds: false,
          },
          afterFit: (scale: Scale) => void (scale.height = axisHeight(pen)),
        },
        y: { type: 'linear', display: false, reverse: true, offset: false, min: 0, max: layout.height },
      },
    },
    plugins: [
      {
        id: 'words',
        ...(!isBars && { beforeDatasetsDraw: (chart: Chart) => drawGuides(chart, layout, pen) }),
        afterDatasetsDraw: (chart) => drawWords(chart, model, layout, pen),
      },
    ],
  };
}

export function rowsDrawing(model: Rows, pen: Pen): Drawing {
  const layout = layOut(model, pen);
  return {
    configuration: configurationOf(model, layout, pen),
    tipAt({ scales }, _, y) {
      // A name stands above its bar, so a touch belongs to the first bar that ends below it.
      const touched = layout.placed.find((one) => y < one.y + layout.thickness) ?? layout.placed.at(-1);
      const x = pixelOn(scales.x, touched?.mark.estimate?.value ?? 0);
      return touched && { text: groupText(touched.group, model.unit), x, y: touched.y };
    },
  };
}
