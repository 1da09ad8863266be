import { pushesBack, says } from '../chat/phrases.ts';
import type { LocalCheck } from '../checks/local-check.ts';
import { experienceAlignment } from '../experience/alignment.ts';
import { conditionalArchetype } from '../experience/archetype.ts';
import { encode } from '../experience/encode.ts';
import { phaseAlignment, phaseVector, signature } from '../phase/alignment.ts';
import type { Criteria } from '../rgaa/potential.ts';
import { clamp, cosine } from '../stats/vector.ts';
import { leaningOnContext } from './archetype-context.ts';
import type { Candidate } from './turn.ts';

const FEWEST_REPLIES_FOR_A_SIGNATURE = 3;
const MOST_REPLIES_FOR_A_SIGNATURE = 12;
/** Enough of a text to tell its topic and style. */
const SCORED_LENGTH = 4000;
/** Answers seldom come closer to their question than this cosine. */
const FULLY_RELEVANT = 0.6;
const EVASIVE_SHARE = 0.3;
/** Saying nothing that a source bears out is consistent, but less so than saying something. */
const UNGROUNDED_SHARE = 0.8;
const UNCHECKED_RISK = 0.5;

export type Scorer = (candidate: Pick<Candidate, 'reply' | 'result'>) => Promise<Criteria>;

/** The criteria that need no encoder, and middling values for those that do. */
export function bareCriteria({ result }: Pick<Candidate, 'result'>): Criteria {
  return {
    consistency: (1 - (result.risk ?? UNCHECKED_RISK)) * (result.grounded ? 1 : UNGROUNDED_SHARE),
    rules: Number(!result.findings.some(({ kind }) => kind === 'rule')),
    relevance: 0.5,
    experience: 0.5,
    phase: null,
  };
}

/** Scores candidates for one chat. A candidate's criteria are absolute: they never depend on its rivals. */
export async function scorerFor({ messages, settings }: LocalCheck, signal?: AbortSignal): Promise<Scorer> {
  const { inference, facts } = settings;
  const textsOf = (role: string): string[] =>
    messages.flatMap((message) => (message.role === role && message.text) || []);
  const asked = textsOf('user');
  // "No, you're wrong" names no topic: the question that it disputes does.
  const request = asked
    .slice(
      Math.max(
        0,
        asked.findLastIndex((text) => !pushesBack(text)),
      ),
    )
    .join('\n')
    .slice(-SCORED_LENGTH);
  const accepted = textsOf('assistant').slice(-MOST_REPLIES_FOR_A_SIGNATURE);
  const styleOf = (text: string): Promise<number[] | null> =>
    phaseVector(text.slice(0, SCORED_LENGTH), inference, signal);

  const [topic, archetype, styles] = await Promise.all([
    encode(request, inference, signal),
    conditionalArchetype(
      { system: [...textsOf('system'), ...facts].join('\n'), request },
      inference,
      signal,
    ).then((plain) => leaningOnContext(plain, inference, signal)),
    Promise.all(accepted.length < FEWEST_REPLIES_FOR_A_SIGNATURE ? [] : accepted.map(styleOf)),
  ]);
  const voice = signature(styles);

  return async (candidate) => {
    const { text } = candidate.reply;
    if (!text) return bareCriteria(candidate);
    const meaning = await encode(text.slice(0, SCORED_LENGTH), inference, signal);
    const closeness = clamp(((meaning && topic && cosine(meaning, topic)) ?? 0) / FULLY_RELEVANT, 0, 1);
    return {
      ...bareCriteria(candidate),
      relevance: closeness * (says('evasion', text) && !candidate.result.grounded ? EVASIVE_SHARE : 1),
      experience: experienceAlignment(meaning, archetype),
      phase: voice && phaseAlignment(await styleOf(text), voice),
    };
  };
}
