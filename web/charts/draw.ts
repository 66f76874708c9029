// Chart.js, which is fetched only when a chart is first shown.

import { CategoryScale, Chart, LinearScale, type Plugin } from 'chart.js';
import { BarWithErrorBar, BarWithErrorBarsController } from 'chartjs-chart-error-bars';
import { formatValue } from '../../bench/units.js';
import { BAR_PITCH, colourOf } from './look.js';
import type { Bars } from './model.js';

Chart.register(BarWithErrorBarsController, BarWithErrorBar, CategoryScale, LinearScale);

type Theme = (property: string) => string;

/** Names go above their bars and values after them, which leaves a narrow screen's whole width to the bars. */
function captions({ labels, series, unit }: Bars, theme: Theme): Plugin {
  return {
    id: 'captions',
    afterDatasetsDraw(chart) {
      const { ctx, chartArea, scales } = chart;
      ctx.save();
      ctx.textBaseline = 'middle';
      labels.forEach((label, index) => {
        const middle = (which: number): number => chart.getDatasetMeta(which).data[index].y;
        ctx.font = `500 13px ${theme('--sans')}`;
        ctx.fillStyle = theme('--ink');
        ctx.fillText(label, chartArea.left, middle(0) - 16, chart.width);
        ctx.font = `12px ${theme('--sans')}`;
        ctx.fillStyle = theme('--muted');
        series.forEach(({ values }, which) => {
          const estimate = values[index];
          const end = estimate
            ? Math.min(scales.x.getPixelForValue(estimate.high), chartArea.right) + 6
            : chartArea.left;
          ctx.fillText(estimate ? formatValue(estimate.value, unit) : 'no figure', end, middle(which) + 0.5);
        });
      });
      ctx.restore();
    },
  };
}

/** Returns the way to take the chart down. */
export function draw(canvas: HTMLCanvasElement, bars: Bars): () => void {
  const style = getComputedStyle(canvas);
  const theme: Theme = (property) => style.getPropertyValue(property).trim();
  const estimates = bars.series.flatMap(({ values }) => values.filter((value) => value !== undefined));
  const [least, most] = [Math.min, Math.max].map((pick) => pick(...estimates.map(({ value }) => value)));
  // One wild interval must not squash every bar.
  const max = Math.min(Math.max(...estimates.map(({ high }) => high)), most * 1.25) || 1;
  const markFastest = bars.series.length === 1 && bars.series[0].tone === 'now' && bars.unit === 'ns';

  const datasets = bars.series.map(({ values }, which) => ({
    data: values.map((e) => ({
      x: e?.value ?? 0,
      xMin: e && e.low < e.high ? e.low : [],
      xMax: e && e.low < e.high ? e.high : [],
    })),
    backgroundColor: values.map((e) =>
      theme(markFastest && e?.value !== least ? '--bar' : colourOf(bars.series, which)),
    ),
    barThickness: BAR_PITCH,
    borderWidth: { top: 1.5, bottom: 1.5, left: 0, right: 0 },
    borderColor: 'transparent',
    borderSkipped: false as const,
    errorBarColor: theme('--ink'),
    errorBarWhiskerColor: theme('--ink'),
    errorBarWhiskerRatio: 0.5,
  }));
  const chart = new Chart(canvas, {
    type: 'barWithErrorBars',
    data: { labels: [...bars.labels], datasets },
    plugins: [captions(bars, theme)],
    options: {
      indexAxis: 'y',
      // Nothing moves, because a chart may be drawn while the worker is measuring.
      animation: false,
      events: [],
      maintainAspectRatio: false,
      layout: { autoPadding: false, padding: { top: 10, right: 62 } },
      scales: { x: { display: false, min: Math.min(0, least), max }, y: { display: false } },
    },
  });
  return () => chart.destroy();
}
