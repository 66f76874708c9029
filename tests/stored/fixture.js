// What users stored, as each release wrote it: commit 2b6e9f3 at the top, and each release in the folder of its commit.
// link-claims.json and the files that end in -shown.json are what that release showed. Never edit these files.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const fixturePath = (name) => join(import.meta.dirname, 'fixture', name);

export const fixtureText = (name) => readFileSync(fixturePath(name), 'utf8');

export const fixture = (name) => JSON.parse(fixtureText(name));
