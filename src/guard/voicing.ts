import { passagesOf } from '../chat/passages.ts';
import { says } from '../chat/phrases.ts';
import { sharedCount, termsOf } from '../chat/terms.ts';
import { valuesOf } from '../chat/values/read-values.ts';
import { holds, type Value } from '../chat/values/value.ts';
import { customEncoder, requireEncoder } from '../experience/encoders/encoder.ts';
import { localEncoderName } from '../experience/encoders/local.ts';
import { localInference } from '../models/local-inference.ts';
import { restyleOf } from '../ontologic/repair.ts';
import { normalise } from '../phase/normalise.ts';
import { SCORED_LENGTH } from '../voice/profile.ts';
import type { Settings } from './options.ts';
import type { Contender, Order, Pool } from './pool.ts';
import type { Scores } from './scoring.ts';
import type { TurnRequest } from './turn.ts';

const MOST_ROUNDS = 2;
/** Of the content words of the shorter text: with fewer in common, a restyled text says something else. */
const SAME_CONTENT = 1 / 3;
/** Code, links and mail addresses, which a change of style must leave as they are. */
const VERBATIM = /```[\s\S]*?```|`[^`\n]+`|https?:\/\/[^\s<>)\]]*[\w/]|\b[\w.+-]{1,64}@[\w.-]*\w/g;

/** Throws if the voice was learned with another encoder. An outage is left for the check to report. */
export async function requireVoiceEncoder({ voice, models }: Settings): Promise<void> {
  if (!voice) return;
  const encoder = customEncoder(localEncoderName(models), localInference(models).embed);
  const works = await encoder.identity().catch(() => false);
  if (works) await requireEncoder(voice.encoder, encoder, { subject: 'The voice' });
}

/** A list's own numbers are no figures. */
function figuresOf(text: string): Value[] {
  return passagesOf(text).flatMap((passage) => valuesOf(passage.text));
}

/** Why a restyled text may not stand in for the draft. The check has already held it to the sources. */
function unfaithfulness(text: string, draft: string, advice: readonly string[]): string | undefined {
  const covers = (whole: string, part: string): boolean => {
    const values = figuresOf(whole);
    const verbatim = part.match(VERBATIM) ?? [];
    return (
      figuresOf(part).every((value) => holds(values, value)) && verbatim.every((span) => whole.includes(span))
    );
  };
  if (!covers(text, draft) || !covers(draft, text)) return "changes the draft's figures, links or code";
  const [words, drafted] = [termsOf(text), termsOf(draft)];
  if (sharedCount(words, drafted) < SAME_CONTENT * Math.min(words.size, drafted.size))
    return 'says something else';
  const has = (said: string, line: string): boolean => normalise(said).includes(normalise(line).slice(0, -1));
  return advice.some((line) => has(text, line) && !has(draft, line))
    ? 'mentions its instructions'
    : undefined;
}

function scoresOf({ candidate }: Contender): Partial<Scores> {
  return candidate.scores ?? {};
}

/** Tries for a reply in the voice, if the pool's best is sound but off it. Whatever comes, a sound reply is sent. */
export async function bringOnVoice(
  pool: Pool,
  { turn, traits }: TurnRequest,
  settings: Settings,
): Promise<Contender> {
  const { text, candidate } = pool.best;
  const { voice, dodges } = scoresOf(pool.best);
  if (!voice?.offVoice || dodges || candidate.result.findings.length > 0) return pool.best;

  // A resample might give in where the draft was at fault or stood its ground. With `candidates` there have been some.
  const mayDiffer = candidate.purpose === 'draft' && !says('holding', text) && !says('evasion', text);
  const resamples = pool.resamples(Number(mayDiffer && settings.candidates === 1));
  const restyle: Order = {
    repair: restyleOf(turn.messages, text, voice.advice, traits?.storedHistory),
    objection: (restyled) => unfaithfulness(restyled, text, voice.advice),
  };
  const repairs = voice.advice.length > 0 && text.length <= SCORED_LENGTH ? [restyle] : [];
  pool.startRestyling();
  for (
    let round = 0;
    round < MOST_ROUNDS && !pool.exhausted && scoresOf(pool.best).voice?.offVoice;
    round += 1
  ) {
    await pool.grow(round > 0 && repairs.length > 0 ? repairs : [...repairs, ...resamples]);
  }
  return pool.best;
}
