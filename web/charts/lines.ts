// Lines with their intervals, as Chart.js takes them.

import type { Chart, ChartConfiguration } from 'chart.js';
import { fixedTicks, highEnd, logarithmicAxis, lowEnd, tickText } from './axes.js';
import { lineKeys } from './keys.js';
import { pointText, type Lines } from './model.js';
import { STILL, drawWhisker, lettering, pointStyle, rules, type Drawing, type Pen } from './pen.js';

function configurationOf(model: Lines, pen: Pen): ChartConfiguration {
  const { series, scale, ticks, unit } = model;
  const keys = lineKeys(model);
  const points = series.flatMap((one) => one.points);
  const estimates = points.map(({ estimate }) => estimate);
  const across = [...ticks, ...points.map(({ x }) => x)];
  const [first, last] = [Math.min(...across), Math.max(...across)];
  const margin = (last / first) ** 0.04;
  const [xRange, yRange] =
    scale === 'logarithmic'
      ? [{ min: first / margin, max: last * margin }, logarithmicAxis(estimates)]
      : [
          { min: first - 0.25, max: last + 0.25 },
          { suggestedMin: Math.min(...estimates.map(lowEnd)), suggestedMax: Math.max(...estimates.map(highEnd)) },
        ];

  const datasets = series.map((one, place) => ({
    data: one.points.map(({ x, estimate }) => ({ x, y: estimate.value })),
    borderColor: pen.colour(keys[place].colour),
    borderWidth: 2,
    borderDash: keys[place].line === 'dashed' ? [6, 4] : [],
    ...pointStyle(pen, keys[place]),
    pointRadius: 3,
    clip: false as const,
  }));
  const drawIntervals = (chart: Chart): void => {
    const { x, y } = chart.scales;
    for (const [place, one] of series.entries()) {
      for (const point of one.points)
        drawWhisker(chart, y, x.getPixelForValue(point.x), point.estimate, pen.colour(keys[place].colour));
    }
  };

  return {
    type: 'line',
    data: { datasets },
    options: {
      ...STILL,
      scales: {
        x: {
          type: scale,
          ...xRange,
          ...fixedTicks(ticks),
          ...rules(pen),
          ticks: { ...lettering(pen), callback: (value) => value, maxRotation: 0, autoSkipPadding: 2 },
          title: { ...lettering(pen), display: true, text: model.across, padding: 0 },
        },
        y: {
          type: scale,
          ...yRange,
          ...rules(pen),
          ticks: { ...lettering(pen), callback: (value) => tickText(value, unit), maxTicksLimit: 7 },
        },
      },
    },
    plugins: [{ id: 'intervals', afterDatasetsDraw: drawIntervals }],
  };
}

export const linesDrawing = (model: Lines, pen: Pen): Drawing => ({
  configuration: configurationOf(model, pen),
  tipAt({ scales }, x, y) {
    const tips = model.series.flatMap((one) =>
      one.points.map((point) => ({
        text: pointText(one, point, model.unit),
        x: scales.x.getPixelForValue(point.x),
        y: scales.y.getPixelForValue(point.estimate.value),
      })),
    );
    return tips.sort((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y)).at(0);
  },
});
