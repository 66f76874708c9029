// The parameters of the named curves, from curves/*.json.
import { readFileSync } from 'node:fs';
import type { FieldDefinition } from '../../ts/field/definition.js';

type StoredField =
  | { kind: 'prime'; p: string }
  | { kind: 'binary'; polynomial: number[] }
  | { kind: 'extension'; p: string; m: number; omega: number };

interface StoredCurve extends Record<'name' | 'a' | 'b' | 'gx' | 'gy' | 'n', string> {
  aliases?: string[];
  oid?: string;
  field: StoredField;
  h: number;
}

export interface NamedCurve {
  readonly name: string;
  readonly aliases: readonly string[];
  /** The papers' curves have none. */
  readonly oid?: string;
  readonly field: FieldDefinition;
  readonly params: Readonly<Record<'a' | 'b' | 'gx' | 'gy' | 'n' | 'h', bigint>>;
}

const hex = (digits: string): bigint => BigInt(`0x${digits}`);

function parseField(field: StoredField): FieldDefinition {
  if (field.kind === 'binary') return field;
  if (field.kind === 'prime') return { kind: 'prime', p: hex(field.p) };
  return { kind: 'extension', p: hex(field.p), m: field.m, omega: BigInt(field.omega) };
}

function read(file: string): NamedCurve[] {
  const text = readFileSync(new URL(`curves/${file}.json`, import.meta.url), 'utf8');
  return (JSON.parse(text) as { curves: StoredCurve[] }).curves.map(({ name, aliases = [], oid, field, ...c }) => ({
    name,
    aliases,
    oid,
    field: parseField(field),
    params: { a: hex(c.a), b: hex(c.b), gx: hex(c.gx), gy: hex(c.gy), n: hex(c.n), h: BigInt(c.h) },
  }));
}

export const NAMED_CURVES: readonly NamedCurve[] = [...read('standard-curves'), ...read('paper-curves')];

export function namedCurve(name: string): NamedCurve {
  const curve = NAMED_CURVES.find((candidate) => candidate.name === name);
  if (!curve) throw new Error(`No curve is named ${name}`);
  return curve;
}
