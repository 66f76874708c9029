// Watches the library's use of WebAssembly from outside, so that tests can go through the public API.
import { vi } from 'vitest';
import { releaseInstances } from '../../ts/runtime/instance.js';

/** The modules that ask what the engine offers are a few dozen bytes. */
const isProbe = (bytes) => bytes.length < 256;

/** Every module compiled from now on passes through `rewrite` first. Call it before the library's first use. */
export function spyOnWasm(rewrite = (bytes) => bytes) {
  const { Module, Instance } = WebAssembly;
  const live = [];
  vi.spyOn(WebAssembly, 'Module').mockImplementation(function (bytes) {
    return new Module(isProbe(bytes) ? bytes : rewrite(bytes));
  });
  vi.spyOn(WebAssembly, 'Instance').mockImplementation(function (module) {
    const instance = new Instance(module);
    if (instance.exports.memory) live.push(instance.exports);
    return instance;
  });
  return {
    /** The exports of each instance made since the last `restart`. */
    live,
    restart() {
      releaseInstances();
      WebAssembly.Instance.mockClear();
      live.length = 0;
    },
  };
}
