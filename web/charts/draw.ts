// The only file that loads Chart.js. It is fetched with the first chart, so that the first screen does not wait for it.

import {
  BarController,
  BarElement,
  Chart,
  LineController,
  LineElement,
  LinearScale,
  LogarithmicScale,
  PointElement,
  ScatterController,
} from 'chart.js';
import type { Surface } from './layout.js';
import { linesDrawing } from './lines.js';
import type { Model } from './model.js';
import type { Pen, Tip } from './pen.js';
import { rowsDrawing } from './rows.js';

Chart.register(
  BarController,
  LineController,
  ScatterController,
  BarElement,
  LineElement,
  PointElement,
  LinearScale,
  LogarithmicScale,
);

/** Draws the chart, and returns a function that removes it. */
export function draw(
  box: HTMLElement,
  model: Model,
  surface: Surface & { height: number },
  onTouch: (tip: Tip | undefined) => void,
): () => void {
  const style = getComputedStyle(box);
  const pen: Pen = { ...surface, colour: (property) => style.getPropertyValue(property) };
  const canvas = Object.assign(document.createElement('canvas'), {
    width: surface.width,
    height: surface.height,
  });
  box.append(canvas);
  const { configuration, tipAt } = model.kind === 'lines' ? linesDrawing(model, pen) : rowsDrawing(model, pen);
  const chart = new Chart(canvas, configuration);
  // A touch that scrolls the page fires neither of these events, so it shows no tooltip.
  canvas.onmousemove = canvas.onclick = ({ offsetX, offsetY }: MouseEvent) => onTouch(tipAt(chart, offsetX, offsetY));
  return () => {
    chart.destroy();
    canvas.remove();
  };
}
