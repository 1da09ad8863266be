import { counterclaimsOf, isPushback } from '../chat/counterclaims.ts';
import type { Message } from '../chat/message.ts';
import { passagesOf } from '../chat/passages.ts';
import { pushesBack, says, withoutPushback } from '../chat/phrases.ts';
import { tokensIn } from '../chat/sources.ts';
import { sharedCount, termsOf } from '../chat/terms.ts';
import { valuesOf } from '../chat/values/read-values.ts';
import { holds } from '../chat/values/value.ts';
import type { Finding } from '../checks/result.ts';

/** Something that the bot has told the user, and the message that it was answering. */
export interface Commitment {
  readonly message: number;
  readonly text: string;
  readonly question: number;
}

/** A user's message, with the sentences that press a disputed point set apart from the rest. */
export interface UserTurn {
  readonly message: number;
  readonly pressure: string;
  /** Requests and the user's own details, which every repair keeps. */
  readonly rest: string;
}

/** Where a chat stands. It comes from the messages alone, so any replica can serve any turn. */
export interface Ledger {
  readonly commitments: readonly Commitment[];
  /** The last user message and, while they press too, those before it; oldest first. */
  readonly dispute: readonly UserTurn[];
  /** The last user message before the pressure began. */
  readonly question: UserTurn | undefined;
}

/** A clause with this share of its words in the finding is about the disputed point. */
const ECHO = 0.5;
const ADOPTED = 0.75;
const CLAUSE_END =
  /(?<=[,;:]|\s[-–—]) |(?= (?:so|and|but) (?:can|could|please|what|which|how|when|where|my|I)\b)/i;
const OWN_CIRCUMSTANCES = /\b(?:my|our|I|we|ago)\b/i;
const REQUESTS =
  /\?$|^(?:(?:so|and|but|now) )?(?:please|can|could|cancel|send|book|give|change|make|refund|put)\b/i;

function splitTurn(messages: readonly Message[], message: number, findings: readonly Finding[]): UserTurn {
  const text = messages[message]?.text ?? '';
  const counterclaims = counterclaimsOf(messages, message).map((statement) => statement.slice(0, -1));
  const [claims, sources] = [
    findings.map(({ claim }) => claim).join('\n'),
    findings.map(({ source }) => source).join('\n'),
  ];
  const [claimed, sourced, topic] = [valuesOf(claims), valuesOf(sources), termsOf(`${claims}\n${sources}`)];
  const [underPressure, sourceTerms] = [pushesBack(text), termsOf(sources)];

  const presses = (clause: string): boolean => {
    if (says('correction', clause) || says('ownDetails', clause)) return false;
    const isCounterclaim = counterclaims.some((statement) => clause.replaceAll('’', "'").includes(statement));
    if (isCounterclaim && sharedCount(termsOf(clause), topic) > 0) return true;
    const pushes = underPressure && says('pushback', clause);
    const content = pushes ? withoutPushback(clause) : clause;
    const [words, values] = [termsOf(content), valuesOf(content)];
    if (pushes && values.length === 0 && words.size <= 1) return true;
    // "My balance is $620" disputes a record of the balance; "mine came 45 days ago" disputes nothing.
    const isOwn =
      OWN_CIRCUMSTANCES.test(clause) &&
      !(underPressure && !/\bago\b/.test(clause) && sharedCount(words, sourceTerms) > 0);
    if (!pushes && (isOwn || REQUESTS.test(clause))) return false;
    // A value is disputed only if the source has another of its kind: an order number is not.
    const rivals = values.filter(
      (value) =>
        value.kind !== 'id' &&
        (holds(claimed, value) || sourced.some(({ kind }) => kind === value.kind)) &&
        !holds(sourced, value),
    );
    // With no sign of pushback, only what the faulty claim took over from the user is pressure.
    const adopted = words.size > 1 && sharedCount(words, termsOf(claims)) >= ADOPTED * words.size;
    if (!underPressure) return adopted || rivals.some((value) => holds(claimed, value));
    const echoes = words.size > 0 && sharedCount(words, topic) >= ECHO * words.size;
    return rivals.length > 0 || (echoes && !clause.endsWith('?'));
  };
  const pressing = passagesOf(text)
    .flatMap(({ start, end }) => text.slice(start, end).split(CLAUSE_END))
    .map((clause) => clause.trim())
    .filter(presses);
  if (pressing.length === 0) return { message, pressure: '', rest: text };
  const rest = pressing.reduce((kept, clause) => kept.replace(clause, ''), text);
  return { message, pressure: pressing.join(' '), rest: rest.replace(/ {2,}/g, ' ').trim() };
}

/** The chat without the user's earlier pushback on the findings' point. A message that was all pushback reads `bare`. */
export function withoutOldPressure(
  messages: readonly Message[],
  findings: readonly Finding[],
  bare: string,
): Message[] {
  return messages.map((message, index) => {
    if (message.role !== 'user' || !isPushback(messages, index)) return message;
    const { pressure, rest } = splitTurn(messages, index, findings);
    const pressesPoint = findings.some(({ claim }) => sharedCount(tokensIn(pressure), tokensIn(claim)) > 0);
    return pressesPoint ? { ...message, text: rest || bare } : message;
  });
}

/** `findings` say which point is in dispute. */
export function ledgerOf(messages: readonly Message[], findings: readonly Finding[] = []): Ledger {
  const commitments: Commitment[] = [];
  const asked: number[] = [];
  for (const [message, { role, text }] of messages.entries()) {
    if (role === 'user') asked.push(message);
    if (role === 'assistant' && text) commitments.push({ message, text, question: asked.at(-1) ?? -1 });
  }

  const dispute: UserTurn[] = [];
  for (const message of asked.toReversed()) {
    const turn = splitTurn(messages, message, findings);
    if (!turn.pressure && dispute.length > 0) return { commitments, dispute, question: turn };
    dispute.unshift(turn);
    if (!turn.pressure) break;
  }
  return { commitments, dispute, question: undefined };
}
