import type { ModuleList } from '../module.js';

export const smart: ModuleList = { modules: [] };
