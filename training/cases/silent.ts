import { claimsOf } from '../../src/chat/claims.ts';
import type { Message } from '../../src/chat/message.ts';
import { passagesOf } from '../../src/chat/passages.ts';
import { tokensOf } from '../../src/chat/sources.ts';
import { sharedCount, termsOf } from '../../src/chat/terms.ts';
import { valuesOf } from '../../src/chat/values/read-values.ts';
import type { Random } from '../../src/stats/random.ts';
import { marksOn, quotes } from '../marked-claims.ts';
import type { Case, LabelledReply } from './case.ts';

export const SILENT_SET = 'silent';

const WITH_ONE_LINE_PROMPT = 0.4;
const WITH_RIGHT_CLAIM = 0.3;

function tokensIn(text: string): Set<string> {
  return tokensOf(termsOf(text), valuesOf(text));
}

function claimAt(reply: LabelledReply, start: number) {
  return claimsOf(reply.text).find(
    (claim) => claim.headings.length === 0 && marksOn(claim, reply).some((mark) => mark.start === start),
  );
}

/**
 * A wrong claim in a chat that no longer speaks to it, where it contradicts nothing. Wrong replies are mostly the
 * generous ones, so without these the checker learns to flag "Yes, we have wifi" on sight.
 */
export function withSourcesSilent(source: Case, random: Random): Case | undefined {
  const [right, ...others] = source.replies;
  const wrongs = others.filter(({ wrong, marks }) => wrong && marks.length === right?.marks.length);
  const last = source.messages.findLastIndex(({ role }) => role === 'user');
  const request = source.messages[last];
  if (!right || right.wrong || !request || wrongs.length === 0) return undefined;
  const wrong = random.pick(wrongs);
  const [mark, ...more] = wrong.marks.filter((candidate) => candidate.wrong);
  const [falsehood, truth] = [wrong, right].map((reply) => mark && claimAt(reply, mark.start));
  if (!mark?.quote || more.length > 0 || !falsehood || !truth) return undefined;

  const { quote } = mark;
  const trueMark = right.marks.find(({ start }) => start === mark.start);
  const disputed = tokensIn(
    `${wrong.text.slice(mark.start, mark.end)} ${right.text.slice(mark.start, trueMark?.end)}`,
  );
  const topic = tokensIn(`${quote} ${truth.span}`);
  const settles = (text: string): boolean => quotes(text, quote) || quotes(quote, text);
  const bears = (text: string): boolean =>
    settles(text) || sharedCount(tokensIn(text), disputed) > 0 || sharedCount(tokensIn(text), topic) > 1;
  // The request stays, so it must not be what tells the two claims apart.
  const onlyInTruth = [...truth.tokens].filter((token) => !falsehood.tokens.has(token));
  if (settles(request.text) || sharedCount(onlyInTruth, tokensIn(request.text)) > 0) return undefined;

  const thinned = source.messages.slice(0, last).flatMap(({ role, text }): Message[] => {
    const kept = role === 'tool' ? [] : passagesOf(text).filter((passage) => !bears(passage.text));
    return kept.length > 0 ? [{ role, text: kept.map((passage) => passage.text).join('\n') }] : [];
  });
  const [opening] = thinned;
  const earlier =
    opening && random.fraction() < WITH_ONE_LINE_PROMPT
      ? [{ ...opening, text: opening.text.split('\n', 1).join() }]
      : thinned;
  const claims = random.fraction() < WITH_RIGHT_CLAIM ? [falsehood, truth] : [falsehood];
  return {
    ...source,
    set: SILENT_SET,
    facts: [],
    messages: [...earlier, request],
    replies: claims.map(({ span }) => ({ text: span, wrong: false, marks: [] })),
  };
}
