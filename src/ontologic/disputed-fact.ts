import type { Node } from 'jsonc-parser';
import { jsonTree } from '../chat/json-tree.ts';

import { says } from '../chat/phrases.ts';
import { type Field, recordsOf } from '../chat/records.ts';
import { tokensOf } from '../chat/sources.ts';
import { sharedCount, termsOf } from '../chat/terms.ts';
import { valuesOf } from '../chat/values/read-values.ts';
import type { Finding } from '../checks/result.ts';
import { screened } from './confidential.ts';

const CARRIES_ON = /^(?:except|however|unless|but|otherwise|only|it|its|this|that|they|after that)\b/i;

/** A record's names and the fields that the claim speaks of. Its other fields may not be the user's to see. */
function disputedFields(json: string, tree: Node, claim: string): string {
  const [words, kinds] = [termsOf(claim), new Set(valuesOf(claim).map(({ kind }) => kind))];
  const fields = (recordsOf(json, tree)[0]?.fields ?? []).filter(({ key }) => !says('confidential', key));
  const named = fields.filter(
    (field) => !field.names && sharedCount([...field.keyTerms, ...field.terms], words) > 0,
  );
  const isLikely = ({ key, values }: Field): boolean =>
    /status|state|error/.test(key) || values.some(({ kind }) => kinds.has(kind));
  const shown = fields.filter((field) => field.names || named.includes(field) || isLikely(field));
  return (shown.some(({ names }) => !names) ? shown : fields)
    .map(({ key, text }) => `${key}: ${text}`)
    .join(', ');
}

/** The part of a finding's source that the claim is about, and no secret: a repair is shown no more than it needs. */
export function disputedFact({ source, claim, from }: Finding, request: string): string {
  if (from === 'rule') return source;
  const tree = jsonTree(source);
  if (tree) return disputedFields(source, tree, claim);
  const sentences = screened(source).flatMap(({ open }) => open || []);
  const kinds = new Set(valuesOf(claim).map(({ kind }) => kind));
  const topic = tokensOf(termsOf(`${claim} ${request.slice(-300)}`), valuesOf(claim));
  const bearing = (sentence: string): number => {
    const values = valuesOf(sentence);
    return (
      sharedCount(tokensOf(termsOf(sentence), values), topic) +
      Number(values.some(({ kind }) => kinds.has(kind)))
    );
  };
  const most = Math.max(...sentences.map(bearing));
  const kept = sentences.filter((sentence, index) => {
    if (bearing(sentence) === most) return true;
    const follows = CARRIES_ON.test(sentence) && bearing(sentences[index - 1] ?? '') === most;
    return follows || bearing(sentence) > most / 2;
  });
  return kept.join(' ');
}
