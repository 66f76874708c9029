import type { ModuleList } from '../module.js';

export const glv: ModuleList = { modules: [] };
