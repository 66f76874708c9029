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
import { linesConfiguration } from './lines.js';
import type { Model } from './model.js';
import type { Pen } from './pen.js';
import { rowsConfiguration } from './rows.js';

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

/** Returns the way to wipe it. */
export function draw(
  box: HTMLElement,
  model: Model,
  surface: Surface & { height: number },
  onTouch: Pen['onTouch'],
): () => void {
  const style = getComputedStyle(box);
  const pen: Pen = { ...surface, colour: (property) => style.getPropertyValue(property), onTouch };
  const canvas = Object.assign(document.createElement('canvas'), {
    width: surface.width,
    height: surface.height,
  });
  box.append(canvas);
  const chart = new Chart(
    canvas,
    model.kind === 'lines' ? linesConfiguration(model, pen) : rowsConfiguration(model, pen),
  );
  return () => {
    chart.destroy();
    canvas.remove();
  };
}
