import type { LanguageModelMiddleware } from 'ai';
import { createGuard } from '../../guard/guard.ts';
import type { GuardOptions } from '../../guard/options.ts';
import { guardedCall } from './calls.ts';
import { resultOf } from './results.ts';
import { guardedStream } from './stream.ts';

export type { TurnSummary } from '../shared/wrapped-turn.ts';

/** Guards a model of the AI SDK: `wrapLanguageModel({ model, middleware: phaselockMiddleware() })`. */
export function phaselockMiddleware(options: GuardOptions = {}): LanguageModelMiddleware {
  const guard = createGuard(options);
  return {
    specificationVersion: 'v3',
    wrapGenerate: async ({ model, params, doGenerate }) =>
      resultOf(await guardedCall(guard, { model, params }, doGenerate), params),
    wrapStream: ({ model, params }) => guardedStream(guard, model, params),
  };
}
