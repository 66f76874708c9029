// Runs the page as a visitor would, in any engine, and takes the run from the page's storage.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Run } from '../../bench/results/run.js';
import type { Browser } from './browser.js';

function press(label: string): boolean {
  const button = [...document.querySelectorAll('button')].find(({ textContent }) => textContent === label);
  button?.click();
  return button !== undefined;
}

function ending(): string | false {
  const words = document.getElementById('announcement')?.textContent ?? '';
  return (
    /complete|failed|stopped/.test(words) &&
    `${words} ${document.querySelector('.problem p')?.textContent ?? ''}`.trim()
  );
}

function newestRun(): Promise<string> {
  return new Promise((resolve) => {
    const opening = indexedDB.open('fieldcurve');
    opening.addEventListener('success', () => {
      const reading = opening.result.transaction('runs').objectStore('runs').getAll();
      reading.addEventListener('success', () => {
        const entries = reading.result as { added: number; run: Run }[];
        resolve(JSON.stringify(entries.sort((a, b) => b.added - a.added)[0].run));
      });
    });
  });
}

async function until<T>(seconds: number, every: number, what: string, attempt: () => Promise<T | false>): Promise<T> {
  const deadline = Date.now() + seconds * 1000;
  while (Date.now() < deadline) {
    const outcome = await attempt();
    if (outcome) return outcome;
    await sleep(every);
  }
  throw new Error(`Waited ${seconds} s for ${what}.`);
}

/** Without an id it is the quick run of everything, which needs a browser that has kept no run. */
export async function runInPage(
  browser: Browser,
  url: string,
  { id, quick = true }: { id?: string; quick?: boolean } = {},
): Promise<Run> {
  await browser.goto('about:blank');
  await browser.goto(`${url}#/${id ?? ''}`);
  const label = id === undefined ? 'Run' : quick ? 'Quick run' : 'Thorough run';
  await until(30, 100, `the button “${label}”`, () => browser.evaluate(press, label));
  const words = await until(quick ? 120 : 900, 1000, 'the run to end', () => browser.evaluate(ending));
  if (words !== 'Run complete') throw new Error(words);
  return JSON.parse(await browser.evaluate(newestRun)) as Run;
}
