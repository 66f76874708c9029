// The fuzzing tests, which run far longer when SOAK is set.
import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.js';

export default defineConfig({
  test: { ...base.test, include: ['tests/{keys,api}/*fuzz*.test.js'], env: { SOAK: '1' }, testTimeout: 3_600_000 },
});
