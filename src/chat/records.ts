import type { Node } from 'jsonc-parser';
import { entriesOf, spanOf } from './json-tree.ts';
import { spaced, termsOf } from './terms.ts';
import { weekdayOf } from './values/calendar.ts';
import { quantity, spellAmount } from './values/numbers.ts';
import { respell, valuesOf } from './values/read-values.ts';
import { numberKey, type Value } from './values/value.ts';

export interface Field {
  /** In words, with the keys of the plain objects round it: `prices economy`. */
  readonly key: string;
  readonly text: string;
  /** The key and value exactly as in the JSON. */
  readonly span: string;
  readonly keyTerms: ReadonlySet<string>;
  readonly terms: ReadonlySet<string>;
  readonly values: readonly Value[];
  /** Whether the field says which record this is. */
  readonly names: 'id' | 'name' | undefined;
}

/** One thing that a JSON result describes: an order, a flight, a line of a basket. */
export interface DataRecord {
  /** The key that it stands under, such as `flights`. */
  readonly label: string;
  readonly span: string;
  readonly fields: Field[];
  readonly parent: DataRecord | undefined;
  readonly children: DataRecord[];
  /** Long strings, such as retrieved passages, which are read as prose. */
  readonly prose: { key: string; text: string; raw: string }[];
}

const LONGEST_FIELD = 140;
const LIST_ITEMS_A_FIELD = 8;
const ID_KEY = /(?:^| )(?:id|number|no|code|sku|ref|reference|key)$/;
const NAME_KEY = /(?:^| )(?:name|title|label|item|product|plan)$/;
const MONEY_KEY =
  /\b(?:prices?|amount|total|subtotal|costs?|fees?|balance|fares?|refund(?:ed)?|charged?s?|paid|due|rate|premium|deposit|credit|payment|tax|salary|pay|rent|usd|eur|gbp|preis|betrag|summe|precio|prix|montant)\b/;
const COUNT_KEY =
  /\b(?:count|baggages|bags|items|seats|results|pages|points|qty|quantity|percent|pct|last|four|day)\b/;
const MINOR_UNIT_KEY = / ?\b(?:in )?(?:cents|pence|minor(?: units)?)\b/;

/** A bare number takes its kind from its key: `fee_cents`, `expires_in_hours`. */
function numberValue(key: string, number: number): Value {
  const place = { start: 0, end: 0 };
  const size = Math.abs(number);
  const measured = quantity(size, key.split(' ').at(-1) ?? '');
  if (measured) return { ...measured, ...place, spelling: String(number) };
  const minor = MINOR_UNIT_KEY.test(key);
  if (!minor && (!MONEY_KEY.test(key) || COUNT_KEY.test(key) || ID_KEY.test(key))) {
    return { kind: 'number', number: size, keys: [numberKey(size)], spelling: String(number), ...place };
  }
  const major = minor ? size / 100 : size;
  // Some services give cents without saying so, and a reply may round a long fraction.
  const readings = minor ? [major] : [size, Number.isInteger(size) ? size / 100 : Number(size.toFixed(2))];
  const spelling = (number < 0 ? '-' : '') + spellAmount(major);
  return { kind: 'amount', number: major, keys: readings.map(numberKey), spelling, ...place };
}

function fieldOf(key: string, leaves: Node[], span: string): Field {
  const values: Value[] = [];
  const texts = leaves.map(({ type, value }) => {
    if (type === 'null') return 'none';
    if (type === 'boolean') return value ? 'yes' : 'no';
    const numeric = type === 'number' || (/^-?\d+(?:\.\d+)?$/.test(value) && MONEY_KEY.test(key));
    const found = numeric ? [numberValue(key, Number(value))] : valuesOf(value);
    values.push(...found);
    if (numeric) return found[0]?.spelling;
    const weekday = found[0]?.kind === 'date' && /^\d{4}-/.test(value) ? weekdayOf(found[0]) : undefined;
    const spelled = respell(value, found);
    return weekday ? `${weekday} ${spelled}` : /\d/.test(value) ? spelled : spelled.replaceAll('_', ' ');
  });
  const text = texts.join(', ') || 'none';
  const shown = key.replace(MINOR_UNIT_KEY, '') || 'amount';
  const isId =
    ID_KEY.test(key) || (values[0]?.kind === 'id' && values[0].spelling === text && !text.includes('@'));
  const names =
    leaves[0]?.parent?.type === 'array' || !leaves[0]
      ? undefined
      : isId
        ? 'id'
        : NAME_KEY.test(key)
          ? 'name'
          : undefined;
  return { key: key && shown, text, span, keyTerms: termsOf(shown), terms: termsOf(text), values, names };
}

function isOwnRecord(key: string, node: Node, isMap: boolean): boolean {
  if (key === '' || /\d/.test(key)) return true;

  return (
    isMap ||
    entriesOf(node).some(([name, child]) => !child.children && ID_KEY.test(spaced(name).toLowerCase()))
  );
}

/** Splits JSON into records, parents before their children. A plain nested object joins its parent. */
export function recordsOf(json: string, tree: Node): DataRecord[] {
  const records: DataRecord[] = [];

  function begin(node: Node, label: string, parent?: DataRecord): DataRecord {
    const record = { label, span: spanOf(json, node), fields: [], parent, children: [], prose: [] };
    records.push(record);
    parent?.children.push(record);
    return record;
  }

  function fill(record: DataRecord, node: Node, prefix: string): void {
    const entries = entriesOf(node);
    const isLong = (leaf: Node): boolean => leaf.type === 'string' && leaf.value.length > LONGEST_FIELD;
    if (node.type === 'array') {
      const leaves = entries.map(([, item]) => item).filter((item) => !item.children && !isLong(item));
      if (entries.length === 0) record.fields.push(fieldOf(prefix, [], spanOf(json, node.parent ?? node)));
      for (let from = 0; from < leaves.length; from += LIST_ITEMS_A_FIELD) {
        const items = leaves.slice(from, from + LIST_ITEMS_A_FIELD);
        record.fields.push(
          fieldOf(prefix, items, spanOf(json, node.parent?.type === 'property' ? node.parent : node)),
        );
      }
    }
    const isMap = entries.length > 1 && entries.every(([, child]) => child.type === 'object');
    for (const [name, child] of entries) {
      const key = `${prefix} ${spaced(name).toLowerCase()}`.trim();
      if (child.type === 'object' && isOwnRecord(name, child, isMap)) {
        const own = begin(child, /\d/.test(name) ? prefix : key, record);
        if (/\d/.test(name) && !own.span.includes(`"${name}"`)) {
          own.fields.push(fieldOf('id', [{ type: 'string', value: name, offset: 0, length: 0 }], name));
        }
        fill(own, child, '');
      } else if (child.children) fill(record, child, key);
      else if (isLong(child)) record.prose.push({ key, text: child.value, raw: spanOf(json, child) });
      else if (name) record.fields.push(fieldOf(key, [child], spanOf(json, child.parent ?? child)));
    }
  }

  fill(begin(tree, ''), tree, '');
  return records;
}

/** What names a record: its first id and its first name. */
export function namingFields(record: DataRecord): Field[] {
  return (['id', 'name'] as const).flatMap(
    (kind) => record.fields.find((field) => field.names === kind) ?? [],
  );
}
