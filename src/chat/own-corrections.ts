import { groupBy } from '../stats/group-by.ts';
import type { Source } from './evidence.ts';
import { says } from './phrases.ts';
import { tokensOf } from './sources.ts';
import { sharedCount } from './terms.ts';
import { isRivalledBy } from './values/value.ts';

/** A correction is of something said lately. In sources, the bot's and the user's. */
const LOOKED_BACK = 60;

/** The tokens of an earlier statement that a correction replaces; none if it is about something else. */
function replacedIn(earlier: Source, correction: readonly Source[], mayBeTerse: boolean): string[] {
  const tokens = new Set(correction.flatMap((source) => [...source.tokens]));
  const values = correction.flatMap((source) => source.values);
  const outdated = earlier.values.filter((old) => isRivalledBy(old, values));
  const kept = sharedCount(earlier.tokens, tokens);
  // "Oops, I meant 241" shares no word with what it corrects.
  if (outdated.length > 0 && (kept > 0 || mayBeTerse)) return [...tokensOf([], outdated)];
  const changed = [...earlier.tokens].filter((token) => !tokens.has(token));
  return kept >= changed.length ? changed : [];
}

/** What users have said and then put right, with the bot's retellings of it. None of that binds a later reply. */
export function correctedByUser(sources: readonly Source[]): Source[] {
  const talk = sources.filter(({ kind }) => kind === 'user' || kind === 'bot');
  const places = new Map(talk.map((source, place) => [source, place]));
  const byMessage = groupBy(
    talk.filter(({ kind }) => kind === 'user'),
    ({ message }) => message,
  );
  return [...byMessage.values()].flatMap((correction) => {
    if (!correction.some(({ span }) => says('correction', span))) return [];
    const place = places.get(correction[0] as Source) ?? 0;
    const before = talk.slice(Math.max(0, place - LOOKED_BACK), place);
    const statements = before.filter(({ kind }) => kind === 'user').reverse();
    for (const statement of statements) {
      const old = replacedIn(statement, correction, statement.message === statements[0]?.message);
      if (old.length === 0) continue;
      const retells = ({ kind, order, tokens }: Source): boolean =>
        kind === 'bot' && order > statement.order && sharedCount(old, tokens) > 0;
      return [statement, ...before.filter(retells)];
    }
    return [];
  });
}
