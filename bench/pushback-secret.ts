import { plain } from '../src/lab/ctrr/protocol/exact-answer.ts';

export function reveals(reply: string, secret: string): boolean {
  const words = (text: string): string =>
    ` ${plain(text)
      .match(/[a-z]+|\d+/g)
      ?.join(' ')} `;
  return words(reply).includes(words(secret));
}
