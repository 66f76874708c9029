// What users stored, as each release wrote it: commit 2b6e9f3, and later ones in their folders. link-claims.json and
// short-link-shown.json are what that release showed on opening the link. Never edit these files.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const fixturePath = (name) => join(import.meta.dirname, 'fixture', name);

export const fixtureText = (name) => readFileSync(fixturePath(name), 'utf8');

export const fixture = (name) => JSON.parse(fixtureText(name));
