import { defineConfig, devices } from '@playwright/test';
import { launchOptions } from './tools/browser/engines.js';

const { firefox, chromium } = launchOptions;

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tools/browser/build.ts',
  // The tests measure, so they must not compete with each other.
  workers: 1,
  timeout: 150_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { actionTimeout: 15_000 },
  projects: [
    // The journey takes over a minute, so Chromium makes it once, as the phone.
    {
      name: 'chromium',
      testIgnore: ['webkit.spec.js', 'journey.spec.js'],
      use: { lateViews: true, launchOptions: chromium },
    },
    {
      name: 'firefox',
      testMatch: ['journey.spec.js', 'library.spec.js'],
      use: { browserName: 'firefox', channel: firefox.channel, launchOptions: firefox },
    },
    {
      // As a phone meets `npm start -- --host`: on plain HTTP, by a name that is not localhost.
      name: 'phone',
      testMatch: 'journey.spec.js',
      use: { ...devices['Pixel 7'], viewport: { width: 320, height: 640 }, insecure: true, launchOptions: chromium },
    },
    { name: 'webkit', testMatch: 'webkit.spec.js' },
  ],
});
