import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { parseJson } from '../json.ts';

/** The digit is the version of what follows it. */
const RESPONSE = 'resp_phaselock1_';
const FALLBACK_MESSAGE = 'msg_phaselock1_';

/** A path segment of dots would name another route. */
const storedId = z.string().regex(/[^.]/);
const count = z.int().min(0);
const recipeSchema = z.tuple([storedId, count, count, storedId.nullable()]);

/** How to rebuild a turn from what the provider stores. It holds no text, since ids travel far. */
export interface Recipe {
  readonly draft: string;
  /** How many items the turn's input had. */
  readonly inputs: number;
  /** How much of the draft's text went out. */
  readonly released: number;
  /** Null for the fallback. */
  readonly winner: string | null;
}

export function mintResponseId({ draft, inputs, released, winner }: Recipe): string {
  return RESPONSE + Buffer.from(JSON.stringify([draft, inputs, released, winner])).toString('base64url');
}

/** Undefined for an id that is not ours. */
export function recipeOf(id: string): Recipe | undefined {
  if (!id.startsWith(RESPONSE)) return undefined;
  const { data } = recipeSchema.safeParse(
    parseJson(Buffer.from(id.slice(RESPONSE.length), 'base64url').toString()),
  );
  if (!data) return undefined;
  const [draft, inputs, released, winner] = data;
  return { draft, inputs, released, winner };
}

export function mintFallbackMessageId(): string {
  return FALLBACK_MESSAGE + randomUUID().replaceAll('-', '');
}

export function isFallbackMessageId(id: string): boolean {
  return id.startsWith(FALLBACK_MESSAGE);
}
