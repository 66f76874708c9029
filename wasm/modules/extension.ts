import type { ModuleList } from './module.js';

export const extension: ModuleList = { modules: [] };
