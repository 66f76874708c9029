import type { ModuleList } from '../module.js';

export const comb: ModuleList = { modules: [] };
