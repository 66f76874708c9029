// The files that `npm run fixture:released` made with the released commit. A change in today's code never alters them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const fixturePath = (name) => join(import.meta.dirname, 'fixture', name);

export const fixtureText = (name) => readFileSync(fixturePath(name), 'utf8');

export const fixture = (name) => JSON.parse(fixtureText(name));
