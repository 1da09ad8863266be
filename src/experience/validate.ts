import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { PhaselockError } from '../errors.ts';
import type { Vector } from '../stats/vector.ts';

export const vectorSchema = z.array(z.number()).min(1).readonly();
export const countSchema = z.int().positive();
export const seedSchema = z.int().default(1);
/** For draws that must differ from call to call unless a seed is given. */
export const freshSeedSchema = z.int().default(() => randomInt(2 ** 31));

export function refuse(message: string): never {
  throw new PhaselockError('input', message);
}

/** A NaN or a vector of another size would otherwise give a wrong ranking, and no error. */
export function checkVector(vector: Vector, name: string, size?: number): void {
  if (!(Array.isArray(vector) || ArrayBuffer.isView(vector)) || vector.length === 0)
    refuse(`${name} must be a list of one or more numbers.`);
  if (size !== undefined && vector.length !== size)
    refuse(
      `${name} has ${vector.length} numbers where ${size} are needed; make all vectors with one encoder.`,
    );
  for (let at = 0; at < vector.length; at++)
    if (!Number.isFinite(vector[at])) refuse(`${name}[${at}] is ${vector[at]}; it must be a finite number.`);
}

/** Returns the size that the vectors share. */
export function checkVectors(vectors: readonly Vector[], name: string, size?: number): number {
  if (vectors.length === 0) refuse(`${name} is empty; give at least one vector.`);
  for (const [index, vector] of vectors.entries())
    checkVector(vector, `${name}[${index}]`, size ?? vectors[0]?.length);
  return (vectors[0] as Vector).length;
}

/** Checks the vectors under these keys of every row, and returns the size that they share. */
export function checkColumns<Key extends string>(
  rows: readonly Readonly<Record<Key, Vector>>[],
  name: string,
  keys: readonly [Key, ...Key[]],
): number {
  const [first] = rows;
  if (!first) refuse(`${name} is empty; give at least one.`);
  const size = first[keys[0]]?.length;
  for (const [index, row] of rows.entries())
    for (const key of keys) checkVector(row[key], `${name}[${index}].${key}`, size);
  return size;
}
