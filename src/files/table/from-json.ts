import { createScanner } from 'jsonc-parser';
import { messageOf } from '../../errors.ts';
import { inputError } from '../file-error.ts';
import {
  addRow,
  type Columns,
  cellPicker,
  contentName,
  quoted,
  type RawRow,
  requiredNames,
} from './columns.ts';

interface Item {
  readonly line: number;
  readonly json: string;
}

/** The values of JSON Lines, of JSON values one after another, or of a list, each with its line. */
function* itemsOf(text: string, name: string): Generator<Item> {
  const scanner = createScanner(text, true);
  let [depth, start, line] = [0, 0, 0];
  let inList = false;
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const token = text.charAt(scanner.getTokenOffset());
    if (depth === 0) {
      if (token === ',') continue;
      if (token === (inList ? ']' : '[')) {
        inList = !inList;
        continue;
      }
      [start, line] = [scanner.getTokenOffset(), scanner.getTokenStartLine() + 1];
    }
    if (token === '{' || token === '[') depth += 1;
    if (token === '}' || token === ']') depth -= 1;
    if (depth <= 0) yield { line, json: text.slice(start, scanner.getPosition()) };
  }
  if (depth > 0)
    throw inputError(`${name}, line ${line}`, 'is not valid JSON: a bracket or quote is never closed');
  if (inList) throw inputError(name, 'ends before its list is closed; it may have been cut short');
}

function parsed(json: string, place: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw inputError(place, `is not valid JSON (${messageOf(error)})`);
  }
}

export function rowsFromJson(text: string, columns: Columns, name: string): RawRow[] {
  const [content, required] = [contentName(columns), requiredNames(columns)];
  const pickers = new Map<string, ReturnType<typeof cellPicker>>();
  const rows: RawRow[] = [];
  let last = { line: 0, ordinal: 0 };

  for (const { line, json } of itemsOf(text, name)) {
    last = { line, ordinal: line === last.line ? last.ordinal + 1 : 1 };
    const place = `${name}, line ${line}${last.ordinal > 1 ? `, row ${last.ordinal}` : ''}`;
    const value = parsed(json, place);
    const record = typeof value === 'string' && content ? { [content]: value } : value;
    if (typeof record !== 'object' || record === null || Array.isArray(record))
      throw inputError(place, `is not a JSON object with the keys ${Object.keys(columns).join(', ')}`);

    const keys = Object.keys(record);
    const shape = JSON.stringify(keys);
    const pick = pickers.get(shape) ?? cellPicker(keys, columns, place);
    pickers.set(shape, pick);
    const cells = pick(Object.values(record));
    const missing = required.find((each) => !(each in cells));
    if (missing)
      throw inputError(place, `has no key ${missing}, only ${quoted(keys)}; add it, or delete the row`);
    addRow(rows, { place, cells });
  }
  return rows;
}
