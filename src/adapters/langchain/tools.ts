import { listAt, valueAt } from './objects.ts';

/** The names of the tools whose call is the structured answer, and runs nothing. */
export type Answers = ReadonlySet<unknown>;

/** `extract-N` is what an agent calls the tool of a schema that has no title. */
export function isAnswer(name: unknown, answers: Answers): boolean {
  return typeof name === 'string' && (answers.has(name) || /^extract-\d+$/.test(name));
}

/** Once bound, a tool is in its provider's form. */
export function namesOf(tool: unknown): string[] {
  const inner = ['function', 'custom', 'toolSpec'].map((key) => valueAt(tool, key));
  return [tool, ...inner, ...listAt(tool, 'functionDeclarations')]
    .map((part) => valueAt(part, 'name'))
    .filter((name) => typeof name === 'string');
}

/** Whatever is not plainly the application's own counts as a tool that the provider runs. */
export function isProviderTool(tool: unknown): boolean {
  const type = valueAt(tool, 'type') ?? 'function';
  return (type !== 'function' && type !== 'custom') || namesOf(tool).length === 0;
}
