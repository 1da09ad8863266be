import { InvalidArgumentError } from 'commander';
import { CHAT_MODELS } from '../models/catalogue.ts';
import type { ChatModelName } from '../models/chat/prepare.ts';

export const CHAT_MODEL_NAMES = Object.keys(CHAT_MODELS) as ChatModelName[];

export function httpUrl(text: string): string {
  if (URL.canParse(text) && /^https?:$/.test(new URL(text).protocol)) return text;
  throw new InvalidArgumentError('Give an address such as http://127.0.0.1:8080/v1.');
}

export function fraction(text: string): number {
  const share = text.endsWith('%') ? Number(text.slice(0, -1)) / 100 : Number(text);
  if (share > 0 && share < 1) return share;
  throw new InvalidArgumentError('Give a share above 0 and under 1, such as 0.02 or 2%.');
}

export function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('Give a number up to 65535, or 0 for any free port.');
}
