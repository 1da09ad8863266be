import { InvalidArgumentError } from 'commander';
import { CHAT_MODELS } from '../models/catalogue.ts';
import type { ChatModelName } from '../models/chat/prepare.ts';

export const CHAT_MODEL_NAMES = Object.keys(CHAT_MODELS) as ChatModelName[];

export function httpUrl(text: string): string {
  if (URL.canParse(text) && /^https?:$/.test(new URL(text).protocol)) return text;
  throw new InvalidArgumentError('Give an address such as http://127.0.0.1:8080/v1.');
}
