// What a user of commit 2b6e9f3 stored, as that commit wrote it. Never edit these files: a new format adds its own.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const fixturePath = (name) => join(import.meta.dirname, 'fixture', name);

export const fixtureText = (name) => readFileSync(fixturePath(name), 'utf8');

export const fixture = (name) => JSON.parse(fixtureText(name));
