import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { z } from 'zod';
import { messageOf, PhaselockError } from './errors.ts';

type Issue = z.core.$ZodIssue;

const TYPES: Record<string, string> = {
  string: 'text; put it in quotes',
  array: 'a list',
  object: 'keys with their values',
  boolean: 'true or false',
  number: 'a number',
  int: 'a whole number',
};

const UNREADABLE: Record<string, string> = {
  ENOENT: 'no such file; check the path',
  EISDIR: 'is a folder; name the file in it',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'is not UTF-8; save it as UTF-8',
};

/** Words for the faults that a schema has none of its own for. */
const remedyFor: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'unrecognized_keys' && issue.inst instanceof z.ZodObject)
    return `unknown key ${issue.keys.join(', ')}; use one of ${Object.keys(issue.inst.shape).join(', ')}`;
  if (issue.code === 'invalid_format' && issue.format === 'url')
    return 'must be an address such as http://127.0.0.1:8080/v1';
  if (issue.code !== 'invalid_type') return undefined;
  if (issue.input === undefined) return 'is missing; add it';
  return TYPES[issue.expected] && `must be ${TYPES[issue.expected]}`;
};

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
  const result = schema.safeParse(data, { error: remedyFor });
  if (result.success) return result.data;
  throw new PhaselockError('input', `${origin}: ${describeIssues(result.error)}`);
}

/** Reads a YAML or JSON file. An empty one is an empty mapping. */
export function readYaml<T>(path: string, schema: z.ZodType<T>): T {
  let data: unknown;
  try {
    data = parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path)));
  } catch (error) {
    const problem =
      UNREADABLE[(error as NodeJS.ErrnoException).code ?? ''] ??
      messageOf(error).split('\n')[0]?.replace(/:$/, '');
    throw new PhaselockError('input', `${path}: ${problem}`, { cause: error });
  }
  return parseWith(schema, data ?? {}, path);
}
