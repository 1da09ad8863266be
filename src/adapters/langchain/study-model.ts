import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import type { AIMessage } from '@langchain/core/messages';
import type { Reply } from '../../chat/model.ts';
import { replyOf } from './messages.ts';

type Turns = { role: string; content: string }[];

async function chatModelFrom(
  source: string | object,
  folder: string,
): Promise<Pick<BaseChatModel, 'invoke'>> {
  if (typeof source !== 'string') return source as BaseChatModel;
  if (!/\.[cm]?[jt]s$/.test(source))
    return (await import('langchain/chat_models/universal')).initChatModel(source);
  const { default: model } = await import(pathToFileURL(resolve(folder, source)).href);
  if (typeof model?.invoke !== 'function') throw new Error('its default export is no chat model');
  return model;
}

/** A chat model for the lab, from `provider:model`, a module's path or the model itself. Retries are left to it. */
export async function studyModel(
  source: string | object,
  folder: string,
): Promise<(turns: Turns, seed: number, signal: AbortSignal) => Promise<Reply>> {
  const model = await chatModelFrom(source, folder);
  return async (turns, seed, signal) => {
    // Providers that have no seed ignore it.
    const options = { seed, signal };
    return replyOf((await model.invoke(turns, options)) as AIMessage, new Set());
  };
}
