import type { Source } from './evidence.ts';
import { correctedByUser } from './own-corrections.ts';
import type { Field } from './records.ts';
import { sharedCount } from './terms.ts';
import type { Value } from './values/value.ts';

/** What newer tool results, and users' corrections of their own words, have made of older sources. */
export interface Changes {
  /** Records, results and earlier messages that no longer say anything current. */
  readonly dropped: ReadonlySet<Source>;
  /** Outdated fields of records that still stand. */
  readonly outdated: ReadonlyMap<Source, ReadonlySet<Field>>;
  /** For a current field, the different value that it replaced. */
  readonly before: ReadonlyMap<Field, Field>;
  /** The values of all that was replaced: a reply may still mention them as past. */
  readonly pastValues: readonly Value[];
}

const FAILED =
  /^\W*(?:error|failed|timeout|exception)\b|"error"\s*:(?!\s*(?:null|false|0|""|\[\]|\{\}))|"(?:ok|success)"\s*:\s*false/i;
/** These describe the call, not the record. */
const ENVELOPE = /^(?:ok|success|successful|done|error)$/i;

function idOf(fields: readonly Field[] = []): string | undefined {
  const id = fields.find((field) => field.names === 'id');
  // A short number is unique only under its key: ticket 7 is not user 7.
  return id && (/^\d{1,4}$/.test(id.text) ? `${id.key} ${id.text}` : id.text.replace('#', '').toLowerCase());
}

/** A result with no id of its own is about the one that its call names. */
function identityOf({ record, call }: Source): string | undefined {
  return record && (idOf(record.fields) ?? (record.parent ? undefined : idOf(call?.arguments?.fields)));
}

/** The same flight in searches for two dates is two offers, and neither replaces the other. */
function sameThing(older: Source, newer: Source): boolean {
  if (older.message === newer.message) return false;
  if (older.call?.signature === newer.call?.signature) return true;
  const [was, now] = [older.record?.parent, newer.record?.parent];
  if (was && now)
    return (
      older.record?.label === newer.record?.label &&
      idOf(was.fields) !== undefined &&
      idOf(was.fields) === idOf(now.fields)
    );
  const hasOwnId = idOf(older.record?.fields) !== undefined && idOf(newer.record?.fields) !== undefined;
  const otherQuery =
    older.call?.name === newer.call?.name &&
    /^(?:get|search|find|list|check|look|quote)/.test(newer.call?.name ?? '');
  return !otherQuery || (hasOwnId && (older.call?.arguments?.fields.length ?? 0) < 2);
}

export function trackChanges(sources: readonly Source[]): Changes {
  const dropped = new Set(correctedByUser(sources));
  const outdated = new Map<Source, Set<Field>>();
  const before = new Map<Field, Field>();
  const changedAt = new Map<Field, Source>();
  const byIdentity = new Map<string, Source[]>();
  const byCall = new Map<string, Source[]>();

  function replaceFields(older: Source, newer: Source): void {
    const current = new Map(newer.record?.fields.map((field) => [field.key, field]));
    const gone = outdated.get(older) ?? new Set();
    for (const field of older.record?.fields ?? []) {
      const replacement = current.get(field.key);
      if (!replacement || gone.has(field) || ENVELOPE.test(replacement.text)) continue;
      if (replacement.text !== field.text) {
        before.set(replacement, field);
        changedAt.set(field, newer);
      }
      if (!field.names || replacement.text !== field.text) gone.add(field);
    }
    outdated.set(older, gone);
    if (older.record?.fields.every((field) => gone.has(field) || current.has(field.key))) dropped.add(older);
  }

  for (const result of resultsOf(sources)) {
    const [first] = result;
    if (!first || FAILED.test(first.span.slice(0, 300))) continue;
    for (const source of result) {
      const identity = identityOf(source);
      if (identity) {
        const earlier = (byIdentity.get(identity) ?? []).filter((older) => !dropped.has(older)).slice(-8);
        for (const older of earlier) if (sameThing(older, source)) replaceFields(older, source);
        byIdentity.set(identity, [...earlier, source]);
      }
    }
    if (!first.call) continue;
    const repeated = byCall.get(first.call.signature) ?? [];
    // The same payment made twice gives two receipts, and both stand.
    if (repeated[0] && idOf(repeated[0].record?.fields) === idOf(first.record?.fields)) {
      if (!first.record?.parent) replaceFields(repeated[0], first);
      for (const older of repeated) dropped.add(older);
    }
    byCall.set(first.call.signature, result);
  }

  // What the bot said of a value before it changed was true then, and binds it no longer.
  const replies = sources.filter((source) => source.kind === 'bot');
  for (const [field, newer] of changedAt) {
    const said =
      field.values.length > 0 ? field.values.map((value) => `#${value.keys[0]}`) : [...field.terms];
    if (said.length === 0 || /^(?:yes|no|none)$/.test(field.text)) continue;
    for (const reply of replies) {
      if (reply.order < newer.order && sharedCount(said, reply.tokens) === said.length) dropped.add(reply);
    }
  }

  const pastValues = [...dropped, ...changedAt.keys()].flatMap((replaced) => replaced.values);
  return { dropped, outdated, before, pastValues };
}

/** The sources of each tool message, oldest first. */
function resultsOf(sources: readonly Source[]): Source[][] {
  const results: Source[][] = [];
  for (const source of sources) {
    if (source.kind !== 'tool') continue;
    const last = results.at(-1);
    if (last?.[0]?.message === source.message) last.push(source);
    else results.push([source]);
  }
  return results;
}
