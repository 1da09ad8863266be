import { claimsOf } from '../../src/chat/claims.ts';
import type { Message } from '../../src/chat/message.ts';
import { passagesOf } from '../../src/chat/passages.ts';
import { tokensIn, tokensOf } from '../../src/chat/sources.ts';
import { sharedCount } from '../../src/chat/terms.ts';
import type { Random } from '../../src/stats/random.ts';
import { marksOn, quotes } from '../marked-claims.ts';
import type { Case, LabelledReply } from './case.ts';

export const SILENT_SET = 'silent';
export const SETTLED_SET = 'settled';

const WITH_ONE_LINE_PROMPT = 0.4;
const WITH_RIGHT_CLAIM = 0.3;

function claimAt(reply: LabelledReply, start: number) {
  return claimsOf(reply.text).find(
    (claim) => claim.headings.length === 0 && marksOn(claim, reply).some((mark) => mark.start === start),
  );
}

/**
 * A wrong claim in a chat cut down until nothing speaks to it, where it contradicts nothing. Wrong replies are mostly
 * the generous ones, so without these the checker learns to flag "Yes, we have wifi" on sight. A twin has the
 * settling passages put back, or it would learn that a short prompt is never contradicted.
 */
export function cutDown(source: Case, random: Random): Case[] {
  const [right, ...others] = source.replies;
  const wrongs = others.filter(({ wrong, marks }) => wrong && marks.length === right?.marks.length);
  const last = source.messages.findLastIndex(({ role }) => role === 'user');
  const request = source.messages[last];
  if (!right || right.wrong || !request || wrongs.length === 0) return [];
  const wrong = random.pick(wrongs);
  const [mark, ...more] = wrong.marks.filter((candidate) => candidate.wrong);
  const [falsehood, truth] = [wrong, right].map((reply) => mark && claimAt(reply, mark.start));
  if (!mark?.quote || more.length > 0 || !falsehood || !truth) return [];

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
  if (settles(request.text) || sharedCount(onlyInTruth, tokensIn(request.text)) > 0) return [];

  const earlier = source.messages.slice(0, last).map(({ role, text }) => ({
    role,
    lines: role === 'tool' ? [] : passagesOf(text).map((own) => own.text),
  }));
  const lines = earlier.flatMap((message) => message.lines);
  const idle = lines.filter((line) => !bears(line));
  const kept = random.fraction() < WITH_ONE_LINE_PROMPT ? idle.slice(0, 1) : idle;
  const claims = random.fraction() < WITH_RIGHT_CLAIM ? [falsehood, truth] : [falsehood];
  const caseOf = (set: string, shown: readonly string[], replies: LabelledReply[]): Case => {
    const messages = earlier.flatMap(({ role, lines: own }): Message[] => {
      const text = own.filter((line) => shown.includes(line)).join('\n');
      return text ? [{ role, text }] : [];
    });
    return { ...source, set, facts: [], messages: [...messages, request], replies };
  };
  const silent = caseOf(
    SILENT_SET,
    kept,
    claims.map(({ span }) => ({ text: span, wrong: false, marks: [] })),
  );

  const settling = lines.filter((line) => quotes(line, quote));
  // A claim that also rests on a tool's result, or on a figure that is no longer there, would be settled no more.
  const known = tokensIn([...settling, request.text].join('\n'));
  const needsMore =
    source.messages.some(({ role }) => role === 'tool') ||
    [...tokensOf([], truth.values)].filter((token) => known.has(token)).length < truth.values.length;
  if (settling.length === 0 || needsMore) return [silent];
  const marked = claims.map(({ span }, index) => {
    const isWrong = index === 0;
    return { text: span, wrong: isWrong, marks: [{ start: 0, end: span.length, wrong: isWrong, quote }] };
  });
  return [silent, caseOf(SETTLED_SET, [...kept, ...settling], marked)];
}
