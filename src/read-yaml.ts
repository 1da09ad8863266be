import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import type { z } from 'zod';
import { messageOf, PhaselockError } from './errors.ts';

type Issue = z.core.$ZodIssue;

/** Of a union's branches, the one whose type the value has says best what is wrong. */
function plainest(issue: Issue): Issue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const isOtherType = ({ code, path }: Issue): boolean => path.length === 0 && code !== 'unrecognized_keys';
  const fitting = issue.errors
    .filter((branch) => !branch.some(isOtherType))
    .sort((a, b) => a.length - b.length)[0];
  return fitting?.flatMap((inner) => plainest({ ...inner, path: [...issue.path, ...inner.path] })) ?? [issue];
}

/** Names each bad key and what it should be. */
export function describeIssues(error: z.ZodError): string {
  const lines = error.issues.flatMap(plainest).map(({ path, message }) => {
    const key = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`)).join('');
    return key ? `${key.replace(/^\./, '')}: ${message}` : message;
  });
  return lines.slice(0, 5).join('; ');
}

/** `origin` says where the data came from, such as a file's path. */
export function parseWith<T>(schema: z.ZodType<T>, data: unknown, origin: string): T {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  throw new PhaselockError('input', `${origin}: ${describeIssues(result.error)}`);
}

/** Reads a YAML or JSON file. An empty one is an empty mapping. */
export function readYaml<T>(path: string, schema: z.ZodType<T>): T {
  let data: unknown;
  try {
    data = parse(readFileSync(path, 'utf8'));
  } catch (error) {
    throw new PhaselockError('input', `${path}: ${messageOf(error).split('\n')[0]?.replace(/:$/, '')}`, {
      cause: error,
    });
  }
  return parseWith(schema, data ?? {}, path);
}
