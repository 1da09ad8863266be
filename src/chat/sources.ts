import { LRUCache } from 'lru-cache';
import { jsonTree, spanWithin } from './json-tree.ts';
import type { Message, ToolCall } from './message.ts';
import { type Passage, passagesOf } from './passages.ts';
import { pushesBack } from './phrases.ts';
import { type DataRecord, namingFields, recordsOf } from './records.ts';
import { spaced, termsOf } from './terms.ts';
import { respell, valuesOf } from './values/read-values.ts';
import type { Value } from './values/value.ts';

/** `prompt` covers the operator's `facts` too; `document` is long text inside a user's message. */
export type SourceKind = 'prompt' | 'tool' | 'document' | 'bot' | 'user';

/** A tool call, as the results that it gave are labelled. */
export interface Call {
  readonly name: string;
  readonly arguments: DataRecord | undefined;
  /** Equal for the same call made twice. */
  readonly signature: string;
}

/** A piece of one message. It does not depend on the message's place in a chat, so it is cached. */
export interface Excerpt {
  readonly kind: SourceKind;
  /** Exactly as in the message. */
  readonly span: string;
  /** What the checker reads, for prose. A record is written out anew for each claim. */
  readonly text: string;
  /** What is embedded. */
  readonly gist: string;
  /** Content words, and the keys of its values. */
  readonly tokens: ReadonlySet<string>;
  readonly values: readonly Value[];
  readonly record?: DataRecord;
  readonly call?: Call;
  /** A user's pushback, which is no evidence for or against anything. */
  readonly presses?: true;
}

/** Sentences of one paragraph join up to this length, which keeps most rules with their exceptions. */
const USUAL_LENGTH = 130;
const LENGTH_WITH_EXCEPTION = 330;
const QUALIFIES =
  /^(?:except|exception|however|unless|but|otherwise|only|it|its|this|that|these|they|after that|then|if not|the (?:only |one )?exception|A:)\b/i;
/** In longer results, records of one shape share an embedding and are told apart by their words. */
const RECORDS_EMBEDDED_SINGLY = 12;

const cache = new LRUCache<string, Excerpt[]>({
  max: 20_000,
  maxSize: 3_000_000,
  sizeCalculation: (_, key) => key.length,
});

export function tokensOf(terms: Iterable<string>, values: readonly Value[]): Set<string> {
  const keys = values.flatMap((value) =>
    value.kind === 'id' && value.number ? [...value.keys, `n${value.number}`] : value.keys,
  );
  return new Set([...terms, ...keys.map((key) => `#${key}`)]);
}

export function tokensIn(text: string): Set<string> {
  return tokensOf(termsOf(text), valuesOf(text));
}

function groupsOf(passages: Passage[], kind: SourceKind): Passage[][] {
  const groups: Passage[][] = [];
  for (const passage of passages) {
    const group = groups.at(-1) ?? [];
    const [first, last] = [group[0], group.at(-1)];
    const answers = last?.text.endsWith('?') && kind !== 'bot' && passage.block - last.block <= 1;
    const qualifies =
      last &&
      QUALIFIES.test(passage.text) &&
      passage.block - last.block <= (/^exce/i.test(passage.text) ? 1 : 0);
    const limit =
      answers || qualifies ? LENGTH_WITH_EXCEPTION : last?.block === passage.block ? USUAL_LENGTH : 0;
    if (first && passage.end - first.start <= limit) group.push(passage);
    else groups.push([passage]);
  }
  return groups;
}

function proseExcerpts(source: string, kind: SourceKind, title = '', call?: Call): Excerpt[] {
  const passages = passagesOf(source, { keepCode: kind !== 'bot' }).filter(
    (passage) => !/^[^\d:.]{0,32}:$/.test(passage.text) && !(kind === 'bot' && passage.text.endsWith('?')),
  );
  return groupsOf(passages, kind).map((group) => {
    const body = group.map((passage) => passage.text).join(' ');
    const heading = (group[0]?.headings ?? [])
      .slice(kind === 'bot' ? -2 : -1)
      .map((line) => line.slice(0, 70));
    const plain = [title, ...heading, body].filter(Boolean).join(' > ');
    const values = valuesOf(plain);
    const text = respell(plain, values);
    const span = source.slice(group[0]?.start, group.at(-1)?.end);
    return {
      kind,
      span,
      text,
      gist: text,
      tokens: tokensOf(termsOf(plain), values),
      values,
      ...(call && { call }),
    };
  });
}

function recordExcerpts(records: DataRecord[], kind: SourceKind, call?: Call): Excerpt[] {
  return records.flatMap((record) => {
    const names = namingFields(record).map((field) => field.text);
    const prose = record.prose.flatMap(({ key, text, raw }) =>
      proseExcerpts(text, kind, names.at(-1) ?? key, call).map((excerpt) => ({
        ...excerpt,
        span: spanWithin(raw, excerpt.span),
      })),
    );
    if (record.fields.length === 0) return prose;
    // A prompt written as JSON holds rules, which are found by meaning, one by one.
    if (kind === 'prompt' && record.fields.some((field) => field.terms.size > 3)) {
      const rules = record.fields.flatMap(({ key, text, span }) =>
        proseExcerpts(`${key}: ${text}`, kind, names.at(-1) ?? record.label).map((excerpt) => ({
          ...excerpt,
          span,
        })),
      );
      return [...rules, ...prose];
    }
    const context = [
      ...(record.parent ? namingFields(record.parent) : []),
      ...(call?.arguments?.fields.slice(0, 4) ?? []),
    ];
    const title = `${call?.name ?? ''} ${record.label}`;
    const values = record.fields.flatMap((field) => field.values);
    const terms = [...record.fields.flatMap((field) => [...field.keyTerms]), ...termsOf(title)];
    for (const field of [...record.fields, ...context]) terms.push(...field.terms);
    const single = records.length <= RECORDS_EMBEDDED_SINGLY;
    const outline = record.fields
      .slice(0, 16)
      .map((field) => (single && field.values.length === 0 ? `${field.key} ${field.text}` : field.key));
    const gist = `${title}: ${outline.join(', ')}`.slice(0, 200);
    const tokens = tokensOf(terms, [...values, ...context.flatMap((field) => field.values)]);
    return [
      { kind, span: record.span, text: '', gist, tokens, values, record, ...(call && { call }) },
      ...prose,
    ];
  });
}

function callOf({ name, arguments: json }: ToolCall): Call {
  const tree = jsonTree(json);
  const [record] = tree ? recordsOf(json, tree) : [];
  return { name: spaced(name), arguments: record, signature: name + json.replace(/\s/g, '') };
}

export function kindOf({ role, text }: Message): SourceKind {
  if (role !== 'user') return role === 'system' ? 'prompt' : role === 'tool' ? 'tool' : 'bot';
  // A long complaint is still the user's own word.
  if (!text.includes('\n') && pushesBack(text)) return 'user';
  return text.length > 600 || (text.length > 220 && /\n.*\S.*\n|"""|:\s*["“\n]/.test(text))
    ? 'document'
    : 'user';
}

function readExcerpts(message: Message, toolCall: ToolCall | undefined): Excerpt[] {
  const kind = kindOf(message);
  const call = toolCall && callOf(toolCall);
  const tree = jsonTree(message.text);
  if (tree) return recordExcerpts(recordsOf(message.text, tree), kind, call);
  const excerpts = proseExcerpts(message.text, kind, '', call);
  if (kind !== 'user' || !pushesBack(message.text)) return excerpts;
  return excerpts.map((excerpt) => (pushesBack(excerpt.span) ? { ...excerpt, presses: true } : excerpt));
}

/** Cuts a message into the pieces that a claim can be checked against. */
export function excerptsOf(message: Message, toolCall?: ToolCall): Excerpt[] {
  const key = `${message.role}\0${toolCall?.name}\0${toolCall?.arguments}\0${message.text}`;
  const excerpts = cache.get(key) ?? readExcerpts(message, toolCall);
  cache.set(key, excerpts);
  return excerpts;
}
