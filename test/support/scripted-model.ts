import type { Model, ModelRequest, Purpose, Reply } from '../../src/chat/model.ts';

type Line = string | Reply | Error | ((request: ModelRequest) => Promise<Reply>);

/** Answers each purpose from its own list, whose last line repeats. A purpose with no list is a surplus call. */
export function scriptedModel(
  script: Partial<Record<Purpose, Line[]>>,
): Model & { calls: ModelRequest[]; purposes: () => string[] } {
  const calls: ModelRequest[] = [];
  const purposes = (): string[] => calls.map(({ purpose = 'draft' }) => purpose);
  const model: Model = async (request) => {
    const { purpose = 'draft' } = request;
    const lines = script[purpose] ?? [];
    const line = lines[purposes().filter((earlier) => earlier === purpose).length] ?? lines.at(-1);
    calls.push(request);
    if (line === undefined) throw new Error(`No ${purpose} call was expected.`);
    if (line instanceof Error) throw line;
    if (typeof line === 'function') return line(request);
    const reply =
      typeof line === 'string' ? { text: line, usage: { inputTokens: 100, outputTokens: 10 } } : line;
    for (const text of reply.text.match(/\s*\S+/g) ?? []) request.stream?.({ channel: 'text', text });
    if (reply.toolCalls) request.stream?.({ channel: 'tool', text: '' });
    return reply;
  };
  return Object.assign(model, { calls, purposes });
}

export function ruling(verdict: 'consistent' | 'contradicted', quote: string): string {
  return JSON.stringify({ verdicts: [1, 2, 3].map((claim) => ({ claim, quote, verdict })) });
}
