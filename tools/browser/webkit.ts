// WebKitGTK through WebDriver, under a virtual display. Needs Debian's webkit2gtk-driver, xvfb and xauth.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { known } from '../../bench/known.js';
import type { Browser } from './browser.js';
import { findProgram } from './programs.js';

interface Session {
  readonly sessionId: string;
  readonly capabilities: { readonly browserVersion: string };
}

function findMiniBrowser(): string | undefined {
  const folders = ['/usr/libexec', ...readdirSync('/usr/lib').map((name) => `/usr/lib/${name}`)];
  const versions = ['webkit2gtk-4.1', 'webkitgtk-6.0', 'webkit2gtk-4.0'];
  return versions.flatMap((version) => folders.map((folder) => `${folder}/${version}/MiniBrowser`)).find(existsSync);
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** `environment` reaches the browser, whose JavaScriptCore takes options from variables named JSC_*. */
export async function openWebKit(environment: Readonly<Record<string, string>> = {}): Promise<Browser> {
  if (!findProgram('WebKitWebDriver') || !findProgram('xvfb-run')) {
    throw new Error('WebKit needs WebKitWebDriver and xvfb-run on PATH: apt-get install webkit2gtk-driver xvfb xauth');
  }
  const port = await freePort();
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1', ...environment };
  // A process group of its own, so that the display and the browser end with the driver.
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
    env,
    detached: true,
    stdio: 'ignore',
  });
  const stop = (): void => {
    process.off('exit', stop);
    if (driver.exitCode === null) process.kill(-known(driver.pid));
  };
  process.on('exit', stop);

  async function send<T>(method: string, path: string, body?: object): Promise<T> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = (await response.json()) as { value: T & { error: string; message: string } };
    if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    for (let tries = 0; !(await send('GET', '/status').catch(() => false)); tries++) {
      if (tries === 100) throw new Error('WebKitWebDriver did not start.');
      await sleep(200);
    }
    const browser = { binary: process.env.MINIBROWSER || findMiniBrowser(), args: ['--automation'] };
    const alwaysMatch = { 'webkitgtk:browserOptions': browser, timeouts: { script: 120_000 } };
    const { sessionId, capabilities } = await send<Session>('POST', '/session', { capabilities: { alwaysMatch } });
    const session = `/session/${sessionId}`;
    return {
      // Its user agent gives the same number for every version.
      engine: `WebKitGTK ${capabilities.browserVersion}`,
      goto: (url) => send('POST', `${session}/url`, { url }),
      evaluate: (script, argument) =>
        send('POST', `${session}/execute/sync`, {
          script: `return (${script.toString()})(arguments[0])`,
          args: [argument],
        }),
      close: () => send('DELETE', session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
