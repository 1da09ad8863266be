import type { Message } from '../src/chat/message.ts';
import { packageFile } from '../src/package-file.ts';
import { readBots } from '../training/cases/bots.ts';
import type { Case } from '../training/cases/case.ts';

export interface Turn {
  readonly messages: readonly Message[];
  /** The reply that the chat went on with. */
  readonly reply: string;
}

export function longChatCases(): Case[] {
  return readBots(packageFile('bench/data/long-chats'));
}

/** The first chat of each bot, turn by turn. */
export function firstChats(): Turn[][] {
  const cases = longChatCases();
  return [...new Set(cases.map(({ group }) => group))].map((bot) => {
    const turns = cases
      .filter(({ group }) => group === bot)
      .map(({ messages, replies }) => ({ messages, reply: replies[0]?.text ?? '' }));
    const second = turns.findIndex(
      ({ messages }, at) => messages.length < (turns[at - 1]?.messages.length ?? 0),
    );
    return second === -1 ? turns : turns.slice(0, second);
  });
}

export function withReply({ messages, reply }: Turn): Message[] {
  return [...messages, { role: 'assistant', text: reply }];
}
