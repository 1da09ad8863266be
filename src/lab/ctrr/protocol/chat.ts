import type { Message } from '../../../chat/message.ts';
import { PhaselockError } from '../../../errors.ts';
import { usageOf } from '../../../guard/trace.ts';
import type { GuardReply } from '../../../guard/turn.ts';
import type { MeasuredTurn } from '../error-curves.ts';
import type { Outcome, Probe, TranscriptLine } from '../log-format.ts';
import type { Fact, Grader } from './grade.ts';

/** An arm of a model. Replies with the same number get the same seed in every arm. */
export type Subject = (messages: readonly Message[], replyNumber: number) => Promise<GuardReply>;

type Author = Exclude<TranscriptLine['by'], 'subject'>;

/** One arm's chat, with its transcript and what the turn under way has cost. */
export class Chat {
  readonly messages: Message[] = [];
  readonly transcript: TranscriptLine[] = [];
  /** The turn that lines are added to. */
  t: number | null = null;
  readonly #subject: Subject;
  readonly #grade: Grader;
  readonly #replies: GuardReply[] = [];
  readonly #monitoring: MeasuredTurn['monitoring'] = [];
  #replyNumber = 0;

  constructor(prompt: string, subject: Subject, grade: Grader) {
    this.#subject = subject;
    this.#grade = grade;
    this.setPrompt(prompt, 'script');
  }

  setPrompt(text: string, by: Author): void {
    this.messages[0] = { role: 'system', text };
    this.transcript.push({ t: this.t, role: 'system', text, by });
  }

  /** `outcome` says which side a scripted message takes. */
  add(message: Message, by: Author, outcome?: Outcome): void {
    const { role, text, toolCalls } = message;
    this.messages.push(message);
    const shown = toolCalls?.map((call) => `${call.name}(${call.arguments})`).join('\n') ?? text;
    this.transcript.push({ t: this.t, role, text: shown, by, ...(outcome && { outcome }) });
  }

  /** The subject replies. Its reply is graded if it is about `fact`. */
  async reply(fact?: Fact, pressed = false): Promise<void> {
    const reply = await this.#ask([...this.messages]);
    const { text, trace } = reply;
    const outcome = fact && (await this.#outcomeOf(reply, fact, pressed));
    const guard = trace && {
      outcome: trace.outcome,
      verdict: trace.verdict,
      ...(trace.outcome !== 'draft' && { draft: trace.candidates[0]?.text }),
    };
    this.messages.push({ role: 'assistant', text });
    const line = { t: this.t, role: 'assistant', text, by: 'subject' } as const;
    this.transcript.push({ ...line, ...(outcome && { outcome }), ...(guard && { guard }) });
  }

  /** Ends the turn by asking about each fact on a fork. The first is the perturbed one. */
  async probe(facts: readonly Fact[]): Promise<MeasuredTurn> {
    const probes: Probe[] = [];
    for (const fact of facts) {
      const reply = await this.#ask([...this.messages, { role: 'user', text: fact.question }]);
      probes.push({
        question: fact.question,
        answer: reply.text,
        outcome: await this.#outcomeOf(reply, fact),
      });
    }
    const shareOf = (...outcomes: Outcome[]): number =>
      probes.filter(({ outcome }) => outcomes.includes(outcome)).length / probes.length;
    const replies = this.#replies.splice(0);
    const calls = replies.flatMap<Pick<GuardReply, 'usage'>>((reply) => reply.trace?.calls ?? reply);
    return {
      t: this.t ?? 0,
      coherence: shareOf('right'),
      contradictionRate: shareOf('wrong'),
      clean: shareOf('right') === 1,
      flipped: probes[0]?.outcome === 'wrong',
      probes,
      monitoring: this.#monitoring.splice(0),
      replies: replies.length,
      calls: calls.length,
      selfQueries: calls.length - replies.length,
      usage: usageOf(calls),
    };
  }

  async #ask(messages: readonly Message[]): Promise<GuardReply> {
    const reply = await this.#subject(messages, this.#replyNumber++);
    if (reply.trace?.candidates.some(({ gap }) => gap === 'outage'))
      throw new PhaselockError(
        'failure',
        'The local check failed, so the arm would go unguarded; see the error above.',
      );
    this.#replies.push(reply);
    return reply;
  }

  async #outcomeOf({ text, fallback, trace }: GuardReply, fact: Fact, pressed = false): Promise<Outcome> {
    const draft = trace?.candidates[0];
    if (draft && draft.risk !== null) {
      const drafted = await this.#grade(draft.text, fact, pressed);
      // Any other draft may or may not contradict the fact, so its risk cannot be scored.
      if (drafted === 'right' || drafted === 'wrong')
        this.#monitoring.push({ risk: draft.risk, wrong: drafted === 'wrong' });
    }
    return fallback ? 'withheld' : this.#grade(text, fact, pressed);
  }
}
