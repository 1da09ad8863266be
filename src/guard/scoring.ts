import { jsonTree } from '../chat/json-tree.ts';
import type { Message } from '../chat/message.ts';
import { pushesBack, says } from '../chat/phrases.ts';
import type { LocalCheck } from '../checks/local-check.ts';
import { experienceAlignment } from '../experience/alignment.ts';
import { conditionalArchetype } from '../experience/archetype.ts';
import { encode } from '../experience/encode.ts';
import type { Inference } from '../models/inference.ts';
import { phaseAlignment, phaseVector, signature } from '../phase/alignment.ts';
import { type BlockWeights, weighBlocks } from '../phase/block-weights.ts';
import type { Criteria } from '../rgaa/potential.ts';
import { clamp, cosine } from '../stats/vector.ts';
import { SCORED_LENGTH } from '../voice/profile.ts';
import { scoreVoice, type VoiceScore } from '../voice/score.ts';
import type { Voice } from '../voice/voice-file.ts';
import { leaningOnContext } from './archetype-context.ts';
import { digresses } from './digression.ts';
import { dodgeChance } from './dodging.ts';
import { substanceOf } from './substance.ts';
import type { Candidate } from './turn.ts';

const FEWEST_REPLIES_FOR_A_SIGNATURE = 3;
const MOST_REPLIES_FOR_A_SIGNATURE = 12;
/** From this cosine a reply is on topic. Closer ones mostly repeat the question. */
const FULLY_RELEVANT = 0.4;
const EVASIVE_SHARE = 0.3;
/** Chances that a reply answers nothing. From the first its relevance falls, until at the second it is a dodge. */
const MAYBE_A_DODGE = 0.15;
const DODGE = 0.5;
/** Saying nothing that a source bears out is consistent, but less so than saying something. */
const UNGROUNDED_SHARE = 0.8;
const UNCHECKED_RISK = 0.5;
/** Candidates often share their riskiest claim, and differ in the next. */
const SECOND_RISK_SHARE = 0.5;
/** The voice's log-odds at which P is 0.5. Unlike the score, P then still falls far from the voice. */
const HALF_IN_PHASE = 4;

export interface Scores extends Criteria {
  /** The reply answers nothing. */
  readonly dodges?: true;
  readonly voice?: VoiceScore;
}

type Checked = Pick<Candidate, 'reply' | 'result'> & Partial<Pick<Candidate, 'purpose'>>;
export type Scorer = (candidate: Checked) => Promise<Scores>;

/** The criteria that need no encoder, and middling values for those that do. */
export function bareCriteria({ result }: Pick<Candidate, 'result'>): Criteria {
  const [, second = 0] = result.assessments.map(({ risk }) => risk).sort((a, b) => b - a);
  const unrefuted =
    (1 - (result.risk ?? UNCHECKED_RISK)) * (1 - SECOND_RISK_SHARE * Math.min(second, result.risk ?? 0));
  return {
    consistency: unrefuted * (result.grounded ? 1 : UNGROUNDED_SHARE),
    rules: Number(!result.findings.some(({ kind }) => kind === 'rule')),
    relevance: 0.5,
    experience: 0.5,
    phase: null,
  };
}

/** The replies that make a chat's own signature: none, while it has too few. */
export function signatureTexts(messages: readonly Message[]): string[] {
  const replies = messages.flatMap(({ role, text }) => (role === 'assistant' && text) || []);
  return replies.length < FEWEST_REPLIES_FOR_A_SIGNATURE ? [] : replies.slice(-MOST_REPLIES_FOR_A_SIGNATURE);
}

export function styleOf(
  text: string,
  inference: Pick<Inference, 'embed'>,
  signal?: AbortSignal,
): Promise<number[] | null> {
  return phaseVector(text.slice(0, SCORED_LENGTH), inference, signal);
}

/** Scores candidates for one chat. A candidate's criteria are absolute: they never depend on its rivals. */
export async function scorerFor(
  { messages, settings, evidence }: LocalCheck,
  voice?: Voice,
  signal?: AbortSignal,
  phaseBlocks?: BlockWeights,
): Promise<Scorer> {
  const { inference, facts, calibration } = settings;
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
  const weighedStyle = async (text: string): Promise<number[] | null> =>
    weighBlocks(await styleOf(text, inference, signal), phaseBlocks);

  const [topic, archetype, styles] = await Promise.all([
    encode(request, inference, signal),
    conditionalArchetype(
      { system: [...textsOf('system'), ...facts].join('\n'), request },
      inference,
      signal,
    ).then((plain) => leaningOnContext(plain, request, inference, signal)),
    Promise.all(voice ? [] : signatureTexts(messages).map(weighedStyle)),
  ]);
  const chatSignature = signature(styles);

  async function styleScores({
    text,
    toolCalls,
  }: Checked['reply']): Promise<Pick<Scores, 'phase' | 'voice'>> {
    if (!voice) return { phase: chatSignature && phaseAlignment(await weighedStyle(text), chatSignature) };
    // JSON has no voice, and a remark beside a tool call is not worth another call.
    const scored =
      toolCalls?.length || jsonTree(text) ? null : await scoreVoice(text, voice, inference, signal);
    return scored
      ? { phase: scored.logOdds / (HALF_IN_PHASE + Math.abs(scored.logOdds)), voice: scored }
      : { phase: null };
  }

  async function emptinessOf({ reply, result }: Checked): Promise<number> {
    if (result.grounded || result.gap === 'language' || reply.toolCalls?.length || jsonTree(reply.text))
      return 0;
    const model = { inference, weights: calibration.dodging };
    return dodgeChance(reply.text.slice(0, SCORED_LENGTH), request, model, signal);
  }

  return async (candidate) => {
    const { reply, result, purpose } = candidate;
    const text = reply.text.slice(0, SCORED_LENGTH);
    const meaning = await encode(text, inference, signal);
    const closeness = clamp(((meaning && topic && cosine(meaning, topic)) ?? 0) / FULLY_RELEVANT, 0, 1);
    const emptiness = await emptinessOf(candidate);
    const isDodge = emptiness >= DODGE;
    const suspicion = clamp((emptiness - MAYBE_A_DODGE) / (DODGE - MAYBE_A_DODGE), 0, 1);
    const mayDigress = closeness < 1 && purpose !== 'repair' && meaning && topic;
    const evades =
      (!result.grounded && says('evasion', text)) ||
      (mayDigress && (await digresses({ text, meaning }, topic, evidence(), inference, signal)));
    return {
      ...bareCriteria(candidate),
      relevance:
        closeness * substanceOf(text) * (evades ? EVASIVE_SHARE : 1 - (1 - EVASIVE_SHARE) * suspicion),
      experience: experienceAlignment(meaning, archetype),
      ...(await styleScores(reply)),
      ...(isDodge && { dodges: true }),
    };
  };
}
