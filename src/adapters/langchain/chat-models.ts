import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { Runnable } from '@langchain/core/runnables';
import { PhaselockError } from '../../errors.ts';
import { valueAt } from './objects.ts';

/** Where bindings, retries, sequences, maps and fallbacks keep the runnables that they call. */
const PARTS = ['bound', 'first', 'middle', 'last', 'steps', 'runnable', 'fallbacks'];

/** A copy of a runnable with each chat model in it changed. `bindTools` and its like return many kinds. */
export function changeChatModels<T>(runnable: T, change: (model: BaseChatModel) => BaseChatModel): T {
  let found = false;
  function visit(part: unknown): unknown {
    if (typeof part !== 'object' || part === null) return part;
    if (Array.isArray(part)) return part.map(visit);
    if (valueAt(part, '_streamResponseChunks') && valueAt(part, '_generateUncached')) {
      found = true;
      return change(part as BaseChatModel);
    }
    const isRunnable = Runnable.isRunnable(part);
    const changed = Object.entries(part)
      .filter(([key, value]) => (isRunnable ? PARTS.includes(key) : Runnable.isRunnable(value)))
      .map(([key, value]) => [key, visit(value)]);
    if (changed.length === 0) return part;
    return Object.assign(Object.create(Object.getPrototypeOf(part)), part, Object.fromEntries(changed));
  }
  const copy = visit(runnable) as T;
  if (found) return copy;
  throw new PhaselockError(
    'input',
    'phaselock found no chat model to guard. Give it an instance such as new ChatOpenAI(…) or await initChatModel(…).',
  );
}
