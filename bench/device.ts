import { runsHere } from '../ts/runtime/features.js';
import type { Device } from './results/run.js';

type Patterns = readonly (readonly [name: string, pattern: RegExp])[];

// Browsers name each other in their user agents, so the more particular come first.
const ENGINES: Patterns = [
  ['Bun', /^Bun\/([\d.]+)/],
  ['Deno', /^Deno\/([\d.]+)/],
  ['Firefox', /Firefox\/(\d+)/],
  ['Edge', /EdgA?\/(\d+)/],
  ['Samsung Internet', /SamsungBrowser\/(\d+)/],
  ['Chromium', /Chrom(?:e|ium)\/(\d+)/],
  ['Safari', /(?:iPhone|iPad|Macintosh).*Version\/(\d+(?:\.\d+)?)/],
  ['WebKit', /AppleWebKit\/(\d+)/],
];

const SYSTEMS: Patterns = [
  ['iPhone', /iPhone/],
  ['iPad', /iPad/],
  ['Android', /Android/],
  ['ChromeOS', /CrOS/],
  ['Windows', /Windows/],
  ['macOS', /Macintosh/],
  ['Linux', /Linux/],
];

function engineOf(agent: string): string {
  for (const [name, pattern] of ENGINES) {
    const version = pattern.exec(agent)?.[1];
    if (version) return `${name} ${version}`;
  }
  const node = (globalThis as { process?: { versions?: { node?: string } } }).process?.versions?.node;
  return node ? `Node ${node}` : 'Unknown engine';
}

/** What any engine can say of itself. The command and the page add the machine's name where they can find it. */
export function describeDevice(): Device {
  const { userAgent = '', hardwareConcurrency: cores } =
    (globalThis as { navigator?: Partial<Navigator> }).navigator ?? {};
  const system = SYSTEMS.find(([, pattern]) => pattern.test(userAgent))?.[0];
  return { engine: engineOf(userAgent), simd: runsHere('simd'), ...(system && { system }), ...(cores && { cores }) };
}
