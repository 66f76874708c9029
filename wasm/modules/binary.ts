import type { ModuleList } from './module.js';

export const binary: ModuleList = { modules: [] };
