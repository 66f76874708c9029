import { defineConfig } from 'vite';
import { LICENCES, workerLicences } from './licences.js';
import { manual } from './manual.js';
import { PEERS_FOLDER, offline } from './offline.js';
import { outlines } from './outlines.js';
import { contentPolicy } from './policy.js';
import { qrCode } from './qr-code.js';

// Isolation gives a finer clock. The page works without it, and its service worker adds the same headers.
const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

// Bundling the kernels takes most of the build, which is no cause for a warning.
const checks = { bundlerTimings: false };

const isPeer = (id: string): boolean => /\/(@noble|bench\/peers)\//.test(id);

export default defineConfig({
  root: 'web',
  base: './',
  appType: 'mpa',
  plugins: [outlines(), manual(), contentPolicy(), offline(), qrCode(), workerLicences()],
  server: { headers },
  preview: { headers },
  optimizeDeps: { entries: ['index.html', 'worker/main.ts'] },
  build: {
    assetsInlineLimit: 0,
    license: { fileName: LICENCES },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 8000,
    rolldownOptions: { checks },
  },
  worker: {
    format: 'es',
    rolldownOptions: {
      checks,
      output: {
        chunkFileNames: ({ moduleIds }) => `${moduleIds.some(isPeer) ? PEERS_FOLDER : 'assets/'}[name]-[hash].js`,
      },
    },
  },
});
