import type { ModuleList } from '../module.js';

export const miyaji: ModuleList = { modules: [] };
