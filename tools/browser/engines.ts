// One way to drive all three engines.

import { chromium, firefox, type BrowserType, type LaunchOptions } from 'playwright-core';
import type { Browser } from './browser.js';
import { chromiumOptions, findProgram } from './programs.js';
import { openWebKit } from './webkit.js';

/** Chromium is told that this name is loopback. Being neither localhost nor HTTPS, it gives no secure context. */
export const INSECURE_HOST = 'phone.test';

const stockFirefox = process.env.FIREFOX || findProgram('firefox-esr', 'firefox');

export const launchOptions = {
  chromium: {
    ...chromiumOptions,
    args: [...chromiumOptions.args, `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`],
  },
  firefox: stockFirefox ? { channel: 'moz-firefox', executablePath: stockFirefox } : {},
};

async function openPlaywright(type: BrowserType, options: LaunchOptions): Promise<Browser> {
  const browser = await type.launch(options);
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, argument) => page.evaluate(script as never, argument),
    close: () => browser.close(),
  };
}

export const engines = {
  chromium: () => openPlaywright(chromium, launchOptions.chromium),
  firefox: () => openPlaywright(firefox, launchOptions.firefox),
  webkit: () => openWebKit(),
} satisfies Record<string, () => Promise<Browser>>;

export type EngineName = keyof typeof engines;
