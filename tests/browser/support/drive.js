// Runs the page as a visitor would, in any of engines.js, and takes the run from the page's storage.

import { setTimeout as sleep } from 'node:timers/promises';

function press(label) {
  const button = [...document.querySelectorAll('button')].find(({ textContent }) => textContent === label);
  button?.click();
  return button !== undefined;
}

function ending() {
  const words = document.getElementById('announcement').textContent;
  return (
    /complete|failed|stopped/.test(words) &&
    `${words} ${document.querySelector('.problem p')?.textContent ?? ''}`.trim()
  );
}

function newestRun() {
  return new Promise((resolve) => {
    indexedDB.open('fieldcurve').onsuccess = ({ target }) => {
      target.result.transaction('runs').objectStore('runs').getAll().onsuccess = ({ target: { result } }) =>
        resolve(JSON.stringify(result.sort((a, b) => b.added - a.added)[0].run));
    };
  });
}

async function until(seconds, every, what, attempt) {
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(every)) {
    const outcome = await attempt();
    if (outcome) return outcome;
  }
  throw new Error(`Waited ${seconds} s for ${what}.`);
}

/** Without an id it is the quick run of everything, which needs a browser that has kept no run. */
export async function runInPage(browser, url, { id, quick = true } = {}) {
  await browser.goto('about:blank');
  await browser.goto(`${url}#/${id ?? ''}`);
  const label = id === undefined ? 'Run' : quick ? 'Quick run' : 'Thorough run';
  await until(30, 100, `the button “${label}”`, () => browser.evaluate(press, label));
  const words = await until(quick ? 120 : 900, 1000, 'the run to end', () => browser.evaluate(ending));
  if (words !== 'Run complete') throw new Error(words);
  return JSON.parse(await browser.evaluate(newestRun));
}
