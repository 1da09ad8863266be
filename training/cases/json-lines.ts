import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { z } from 'zod';
import { openAIMessageSchema } from '../../src/chat/openai-messages.ts';
import type { Case } from './case.ts';

const messages = z.array(openAIMessageSchema);
const isWrong = z.enum(['consistent', 'contradiction']).transform((label) => label === 'contradiction');

function readRows<T>(file: string, schema: z.ZodType<T>): T[] {
  const lines = readFileSync(file, 'utf8').split('\n').filter(Boolean);
  return lines.map((line) => schema.parse(JSON.parse(line)));
}

/** Rows `{group, facts, messages, reply, label}`. */
export function readLabelledReplies(file: string): Case[] {
  const row = z.object({
    group: z.string(),
    facts: z.array(z.string()).default([]),
    messages,
    reply: z.string(),
    label: isWrong,
  });
  return readRows(file, row).map(({ reply, label, ...chat }) => ({
    ...chat,
    set: basename(file, '.jsonl'),
    replies: [{ text: reply, wrong: label, marks: [] }],
  }));
}

/** Rows `{group, messages, replies: [{text, label, claim?, source?}]}`. */
export function readContrasts(file: string): Case[] {
  const reply = z.object({
    text: z.string(),
    label: isWrong,
    claim: z.string().optional(),
    source: z.string().optional(),
  });
  return readRows(file, z.object({ group: z.string(), messages, replies: z.array(reply) })).map((row) => ({
    ...row,
    set: 'contrast',
    facts: [],
    replies: row.replies.map(({ text, label, claim, source }) => {
      const start = claim ? text.indexOf(claim) : -1;
      const mark = {
        start,
        end: start + (claim?.length ?? 0),
        wrong: true,
        ...(source && { quote: source }),
      };
      return { text, wrong: label, marks: start < 0 ? [] : [mark] };
    }),
  }));
}

/** Rows `{id, solved, messages}` of a tool agent. The replies of solved chats are taken to be right. */
export function readSolvedChats(file: string): Case[] {
  const rows = readRows(file, z.object({ id: z.string(), solved: z.boolean(), messages }));
  return rows
    .filter(({ solved }) => solved)
    .flatMap((row) =>
      row.messages.flatMap(({ role, text }, turn): Case[] => {
        if (role !== 'assistant' || !text) return [];
        // Trials of one task share their records.
        const group = `task-${row.id.split('-')[0]}`;
        return [
          {
            set: 'airline',
            group,
            facts: [],
            messages: row.messages.slice(0, turn),
            replies: [{ text, wrong: false, marks: [] }],
          },
        ];
      }),
    );
}
