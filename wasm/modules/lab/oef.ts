import type { ModuleList } from '../module.js';

export const oef: ModuleList = { modules: [] };
