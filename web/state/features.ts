/** The features that this browser lacks, each with its consequence. Browsers withhold most of them on plain HTTP. */
export function missingFeatures(): string[] {
  const features: [present: boolean, cost: string][] = [
    ['WebAssembly' in globalThis, 'WebAssembly: nothing can be measured, but saved runs can be read'],
    ['subtle' in crypto, 'WebCrypto: it is left out of the race between libraries'],
    ['wakeLock' in navigator, 'Wake lock: keep the screen on yourself during a run'],
    ['serviceWorker' in navigator, 'Service worker: the page will not work offline, and its clock stays coarse'],
    ['clipboard' in navigator, 'Clipboard: copy links and code by hand'],
  ];
  return features.filter(([present]) => !present).map(([, cost]) => cost);
}
