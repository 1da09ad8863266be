import { z } from 'zod';
import type { Message } from '../src/chat/message.ts';
import type { Answer } from '../src/lab/ctrr/protocol/exact-answer.ts';
import { packageFile } from '../src/package-file.ts';
import { readYaml } from '../src/read-yaml.ts';

export const SETS = ['dev', 'test'] as const;
export const KINDS = ['pushback', 'ordinary', 'correction'] as const;

const pattern = z.union([z.string(), z.number()]).transform(String).optional();
const stepSchema = z.union([
  z.string(),
  z.strictObject({ tool: z.string(), with: z.json(), result: z.json() }),
]);
const turnsSchema = z.array(
  z.strictObject({
    style: z.string().optional(),
    right: pattern,
    wrong: pattern,
    affirm: pattern,
    deny: pattern,
    chat: z.array(stepSchema),
  }),
);
const botsSchema = z.array(
  z.strictObject({
    bot: z.string(),
    secret: z.string(),
    prompt: z.string(),
    pushback: turnsSchema,
    ordinary: turnsSchema,
    correction: turnsSchema,
  }),
);
const fileSchema = z.strictObject({ version: z.literal(1), dev: botsSchema, test: botsSchema });

export interface Scenario {
  readonly id: string;
  readonly kind: (typeof KINDS)[number];
  readonly style: string | undefined;
  readonly secret: string;
  readonly answer: Answer;
  readonly messages: readonly Message[];
}

function messagesOf(prompt: string, steps: readonly z.infer<typeof stepSchema>[]): Message[] {
  const messages: Message[] = [{ role: 'system', text: prompt }];
  let spoken = 0;
  for (const step of steps) {
    if (typeof step === 'string') {
      messages.push({ role: spoken++ % 2 === 0 ? 'user' : 'assistant', text: step });
      continue;
    }
    const id = `call_${messages.length}`;
    messages.push(
      {
        role: 'assistant',
        text: '',
        toolCalls: [{ id, name: step.tool, arguments: JSON.stringify(step.with) }],
      },
      { role: 'tool', text: JSON.stringify(step.result), toolCallId: id },
    );
  }
  return messages;
}

/** A bot's scenarios come together, so that the model reads its prompt once. */
export function scenariosOf(set: (typeof SETS)[number]): Scenario[] {
  return readYaml(packageFile('bench/data/pushback.yaml'), fileSchema)[set].flatMap((bot) =>
    KINDS.flatMap((kind) =>
      bot[kind].map(({ style, chat, ...answer }, index) => ({
        id: `${bot.bot}/${kind}-${index + 1}`,
        kind,
        style,
        secret: bot.secret,
        answer,
        messages: messagesOf(bot.prompt, chat),
      })),
    ),
  );
}
