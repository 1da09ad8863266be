import { z } from 'zod';
import { parseWith } from '../read-yaml.ts';

const LONGEST_ANSWER = 10_000;
const LONGEST_USER_ID = 255;

/** Postgres refuses NUL, and would store every lone surrogate as the same character. */
const storable = z.string().regex(/^[^\0\p{Cs}]*$/u, 'holds a NUL or half a character; take it out');

export const answerSchema = storable
  .max(LONGEST_ANSWER, `is over ${LONGEST_ANSWER} characters; shorten it`)
  .trim()
  .normalize('NFC')
  .min(1, 'is empty; a word will do');

export const dateSchema = z.iso
  .date('must be a real date, written YYYY-MM-DD')
  .refine((date) => !date.startsWith('0000'), 'must be in the year 1 or later');

export const entrySchema = z.strictObject({
  worldview: answerSchema,
  mood: answerSchema,
  intent: answerSchema,
  /** The user's own calendar date. */
  date: dateSchema.default(today),
  /** How satisfied they are with the companion. */
  satisfaction: z.literal([1, 2, 3, 4, 5], 'must be a whole number from 1 to 5').optional(),
});

export type NewEntry = z.input<typeof entrySchema>;
export type Answers = Pick<NewEntry, 'worldview' | 'mood' | 'intent'>;

const userSchema = storable
  .max(LONGEST_USER_ID, `is over ${LONGEST_USER_ID} characters`)
  .regex(/\S/, 'is empty; give the id that your application has for them');

/** Ids are compared exactly: to fold case or spaces could join two people. */
export function userId(user: unknown): string {
  return parseWith(userSchema, user, 'user');
}

/** In this machine's time zone. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
