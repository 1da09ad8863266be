import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import type { Message } from '../../src/chat/message.ts';
import type { Case, LabelledReply, Mark } from './case.ts';

const text = z.coerce.string();
const turnSchema = z.strictObject({
  user: text.optional(),
  tool: z.object({ name: z.string(), args: z.unknown(), result: z.unknown() }).optional(),
  bot: text.optional(),
  slip: text.optional(),
  alt: z.array(text).default([]),
  wrong: z.array(text).default([]),
});
const botSchema = z.object({ id: z.string(), system: z.string(), chats: z.array(z.array(turnSchema)) });

const MARKER = /\[\[(.*?)(?:@@(.*?))?\]\]/g;

/** Writes a marked reply out. `choose` gives each marker's option, and whether that option is wrong. */
function resolve(
  marked: string,
  choose: (marker: number) => [option: number, wrong: boolean],
): LabelledReply {
  const marks: Mark[] = [];
  let shift = 0;
  const resolved = marked.replace(MARKER, (whole, options: string, quote: string | undefined, at: number) => {
    const [option, wrong] = choose(marks.length);
    const chosen = options.split('||')[option] ?? '';
    marks.push({ start: at + shift, end: at + shift + chosen.length, wrong, ...(quote && { quote }) });
    shift += chosen.length - whole.length;
    return chosen;
  });
  return { text: resolved, wrong: marks.some((mark) => mark.wrong), marks };
}

/** The right reply, then one wrong reply for each wrong option. */
function variants(marked: string): LabelledReply[] {
  const wrongs = [...marked.matchAll(MARKER)].flatMap(([, options = ''], marker) =>
    options
      .split('||')
      .slice(1)
      .map((_, option) => resolve(marked, (at) => (at === marker ? [option + 1, true] : [0, false]))),
  );
  return [resolve(marked, () => [0, false]), ...wrongs];
}

function casesOfChat(
  set: string,
  bot: z.infer<typeof botSchema>,
  chat: z.infer<typeof turnSchema>[],
): Case[] {
  const messages: Message[] = bot.system ? [{ role: 'system', text: bot.system }] : [];
  const cases: Case[] = [];
  const asText = (value: unknown): string =>
    typeof value === 'string' ? value : JSON.stringify(value ?? {});
  for (const turn of chat) {
    if (turn.user !== undefined) messages.push({ role: 'user', text: turn.user });
    else if (turn.tool) {
      const id = `call_${messages.length}`;
      const toolCalls = [{ id, name: turn.tool.name, arguments: asText(turn.tool.args) }];
      messages.push(
        { role: 'assistant', text: '', toolCalls },
        { role: 'tool', text: asText(turn.tool.result), toolCallId: id },
      );
    } else {
      const allWrong = (marked: string): LabelledReply => resolve(marked, () => [0, true]);
      const sent = turn.bot === undefined ? [allWrong(turn.slip ?? '')] : variants(turn.bot);
      const replies = [...sent, ...turn.alt.flatMap(variants), ...turn.wrong.map(allWrong)];
      cases.push({ set, group: bot.id, facts: [], messages: [...messages], replies });
      messages.push({ role: 'assistant', text: sent[0]?.text ?? '' });
    }
  }
  return cases;
}

/** Reads a folder of bots in the format that training/README.md gives. The first reply of a case is the one sent. */
export function readBots(folder: string): Case[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.yaml'))
    .sort()
    .flatMap((name) => {
      const bot = botSchema.parse(parse(readFileSync(join(folder, name), 'utf8')));
      return bot.chats.flatMap((chat) => casesOfChat(name.split('-')[0] ?? '', bot, chat));
    });
}
