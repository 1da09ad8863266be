import { omit } from '../shared/fields.ts';
import type { Metadata } from './types.ts';

/** The providers that speak OpenAI's Responses API, by the name that they give their options and metadata. */
const RESPONSES_PROVIDERS = ['azure', 'openai'];

/** With these in a message, the provider sends its stored item on later turns, whatever the message says. */
export const ITEM_LINKS = ['itemId', 'reasoningEncryptedContent'];

/** Removes the keys from each provider's entry. */
export function without(metadata: Metadata | undefined, keys: readonly string[]): Metadata {
  return Object.fromEntries(Object.entries(metadata ?? {}).map(([name, entry]) => [name, omit(entry, keys)]));
}

/** The name of the Responses provider whose entry has this key. */
export function responsesProvider(metadata: Metadata | undefined, key: string): string | undefined {
  return RESPONSES_PROVIDERS.find((name) => metadata?.[name]?.[key] != null);
}

export function responsesField(metadata: Metadata | undefined, key: string): Metadata[string][string] {
  return metadata?.[responsesProvider(metadata, key) ?? '']?.[key];
}
