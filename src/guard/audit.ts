import { z } from 'zod';
import type { Message } from '../chat/message.ts';
import type { Model } from '../chat/model.ts';
import { openAIMessageSchema } from '../chat/openai-messages.ts';
import { consultJudge, judgeCanHelp } from '../checks/judge.ts';
import { LocalCheck, type LocalCheckSettings, type LocalResult } from '../checks/local-check.ts';
import type { CheckResult } from '../checks/result.ts';
import { PhaselockError } from '../errors.ts';
import { parseWith } from '../read-yaml.ts';
import { untilAborted } from '../until-aborted.ts';
import { localCheckSettings } from './checked.ts';
import { judgeModel } from './judge-model.ts';
import { type GuardOptions, type Settings, settingsOf } from './options.ts';

export interface AuditedChat {
  /** Chat Completions messages, up to but without the reply. */
  readonly messages: readonly unknown[];
  /** Held as true, besides the facts in the options. */
  readonly facts?: readonly string[];
  /** Its text, or an assistant message, whose tool calls are then held to the tool rules. */
  readonly reply: string | object;
}

export const auditedChatSchema = z.object({
  messages: z.array(openAIMessageSchema, { error: 'must be a list of messages, each {role, content}' }),
  facts: z
    .array(z.string({ error: 'must be text' }), { error: 'must be a list of texts' })
    .nullish()
    .transform((facts) => facts ?? []),
  reply: z
    .union([z.string().transform((content) => ({ role: 'assistant', content })), z.looseObject({})], {
      error: 'must be text or an assistant message',
    })
    .transform((message): unknown => ({ role: 'assistant', ...message }))
    .pipe(openAIMessageSchema),
});

export interface Auditor {
  readonly local: LocalCheckSettings;
  readonly judge?: Model | undefined;
}

/** The judge that the settings name. An audit wraps no model, so `true` names none. */
export function auditJudge({ judge, budget }: Settings): Model | undefined {
  if (typeof judge === 'boolean') return undefined;
  const model = judgeModel(judge);
  return async (request) => {
    const signal = AbortSignal.timeout(budget.timeMs);
    try {
      return await untilAborted(model({ ...request, signal }), signal);
    } catch (error) {
      if (!signal.aborted) throw error;
      throw new PhaselockError(
        'failure',
        `The judge did not answer within ${budget.timeMs} ms; raise budget.timeMs if it needs longer.`,
      );
    }
  };
}

export interface AuditedTurn {
  readonly messages: readonly Message[];
  readonly facts: readonly string[];
  readonly reply: Message;
}

/** Nobody waits for an audited reply, so the local steps have no deadline and a verdict never depends on load. */
export async function auditInSteps(
  { messages, facts, reply }: AuditedTurn,
  { local, judge }: Auditor,
): Promise<{ chat: LocalCheck; found: LocalResult; result: LocalResult }> {
  const chat = new LocalCheck(messages, { ...local, facts: [...local.facts, ...facts] });
  const found = await chat.check(reply);
  const result = judge && judgeCanHelp(found) ? await consultJudge(judge, chat, reply.text, found) : found;
  return { chat, found, result };
}

export async function audit(turn: AuditedTurn, auditor: Auditor): Promise<CheckResult> {
  const { assessments: _, ...result } = (await auditInSteps(turn, auditor)).result;
  return result;
}

/** Checks one reply as the guard would check a draft, and replaces nothing. */
export async function auditReply(chat: AuditedChat, options: GuardOptions = {}): Promise<CheckResult> {
  const settings = settingsOf(options);
  return audit(parseWith(auditedChatSchema, chat, 'auditReply'), {
    local: localCheckSettings(settings),
    judge: auditJudge(settings),
  });
}
