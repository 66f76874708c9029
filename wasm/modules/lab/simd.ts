import type { ModuleList } from '../module.js';

export const simd: ModuleList = { modules: [] };
