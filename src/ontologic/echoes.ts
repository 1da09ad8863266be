import type { Message } from '../chat/message.ts';
import { passagesOf } from '../chat/passages.ts';
import { tokensIn, tokensOf } from '../chat/sources.ts';
import { sharedCount } from '../chat/terms.ts';
import { valuesOf } from '../chat/values/read-values.ts';
import type { Finding } from '../checks/result.ts';

/** A sentence with this share of a claim's words and values, its faulty ones among them, makes the same claim. */
const SAME_CLAIM = 0.6;

/**
 * The chat with `fact` in place of each sentence in which the bot has already made the finding's mistake.
 * A model copies its own earlier words, whatever it is then told.
 */
export function withEchoesMended(
  messages: readonly Message[],
  { claim, source, from, message: sourceIndex }: Finding,
  fact: string,
): readonly Message[] {
  const [claimed, sourced] = [tokensIn(claim), tokensIn(source)];
  const unsourced = [...claimed].filter((token) => !sourced.has(token));
  const figures = unsourced.filter((token) => tokensOf([], valuesOf(claim)).has(token));
  const faulty = figures.length > 0 ? figures : unsourced;
  if ((from !== 'prompt' && from !== 'tool') || faulty.length === 0) return messages;

  const isEcho = (sentence: string): boolean => {
    const tokens = tokensIn(sentence);
    return (
      faulty.every((token) => tokens.has(token)) && sharedCount(claimed, tokens) >= SAME_CLAIM * claimed.size
    );
  };
  return messages.map((message, index) => {
    const { role, text, toolCalls } = message;
    // What the bot said before a tool's result may have been true then.
    if (role !== 'assistant' || toolCalls?.length || index < (sourceIndex ?? 0)) return message;
    const mended = passagesOf(text)
      .filter((passage) => isEcho(passage.text))
      .reduceRight((kept, { start, end }) => kept.slice(0, start) + fact + kept.slice(end), text);
    return mended === text ? message : { role, text: mended };
  });
}
