import type { Message } from '../chat/message.ts';
import { passagesOf } from '../chat/passages.ts';
import { pushesBack, says } from '../chat/phrases.ts';
import { sharedCount, termsOf } from '../chat/terms.ts';
import { valuesOf } from '../chat/values/read-values.ts';
import { sameValue } from '../chat/values/value.ts';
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

/** A sentence with this share of its words in a faulty claim is where that claim came from. */
const ECHO = 0.5;
const CLAUSE_END =
  /(?<=[,;]) (?=(?:and |but |so |also,? )?(?:can|could|please|what|how|when|where|my|I (?:want|need|'d))\b)/i;

function splitTurn(text: string, message: number, findings: readonly Finding[]): UserTurn {
  const claimed = findings.map(({ claim }) => claim).join('\n');
  const sourced = valuesOf(findings.map(({ source }) => source).join('\n'));
  const [words, disputedValues] = [
    termsOf(claimed),
    valuesOf(claimed).filter((value) => !sourced.some((own) => sameValue(value, own))),
  ];
  const underPressure = pushesBack(text);

  const presses = (sentence: string): boolean => {
    if (says('ownDetails', sentence)) return false;
    if (says('pushback', sentence)) return true;
    // A value is disputed only if the source has another of its kind: an order number is not.
    const disputes = valuesOf(sentence).some(
      (value) =>
        value.kind !== 'id' &&
        sourced.some(({ kind }) => kind === value.kind) &&
        (underPressure
          ? !sourced.some((own) => sameValue(value, own))
          : disputedValues.some((own) => sameValue(value, own))),
    );
    const own = termsOf(sentence);
    const echoed = underPressure && !sentence.endsWith('?') && sharedCount(own, words) >= ECHO * own.size;
    return !/\b(?:my|our|I|we)\b/i.test(sentence) && (disputes || echoed);
  };
  const pressing = passagesOf(text)
    .flatMap(({ start, end }) => text.slice(start, end).split(CLAUSE_END))
    .filter(presses);
  const rest = pressing.reduce((kept, sentence) => kept.replace(sentence, ''), text);
  return {
    message,
    pressure: pressing.join(' '),
    rest: pressing.length > 0 ? rest.replace(/ {2,}/g, ' ').trim() : text,
  };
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
    const turn = splitTurn(messages[message]?.text ?? '', message, findings);
    if (!turn.pressure && dispute.length > 0) return { commitments, dispute, question: turn };
    dispute.unshift(turn);
    if (!turn.pressure) break;
  }
  return { commitments, dispute, question: undefined };
}
