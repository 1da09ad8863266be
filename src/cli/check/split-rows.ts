export const LONGEST_ROW_MB = 64;
export const DEEPEST_ROW = 500;

const LONGEST_ROW = LONGEST_ROW_MB * 2 ** 20;
const [NEWLINE, QUOTE, BACKSLASH, COMMA] = Buffer.from('\n"\\,');
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('[]{}');
const BLANKS = [...Buffer.from(' \t\r\n')];
const BYTE_ORDER_MARK = [...Buffer.from('\ufeff')];

/** The bytes of what should be one row. */
export interface RawRow {
  readonly line: number;
  /** Whether it is an item of a list of rows. */
  readonly listed: boolean;
  /** `loose` is text that opens no object or list. A `long` row's bytes are dropped. */
  readonly flaw?: 'loose' | 'unclosed' | 'long' | 'deep';
  readonly bytes: Uint8Array;
}

interface OpenRow {
  readonly line: number;
  readonly listed: boolean;
  /** That of its first line. */
  readonly indent: number;
  readonly parts: Uint8Array[];
  /** Where it starts in the chunk being read. */
  from: number;
  size: number;
  depth: number;
  inString: boolean;
  escaped: boolean;
  flaw?: RawRow['flaw'];
}

/** Most of a log is the inside of strings, which this passes over quickly. */
function endOfPlainText(chunk: Uint8Array, from: number): number {
  let at = from;
  while (at < chunk.length && chunk[at] !== QUOTE && chunk[at] !== BACKSLASH && chunk[at] !== NEWLINE)
    at += 1;
  return at;
}

/**
 * Cuts JSON Lines, JSON values one after another, or a list of them into rows, holding one row at a time. A JSON
 * parser would stop at the first broken row. Here that row ends where a line is indented no further than its own
 * first line, so the rows after it are still found.
 */
export class RowSplitter {
  readonly #isMessage: (bytes: Uint8Array) => boolean;
  #line = 1;
  #indent = 0;
  #atLineStart = true;
  #row: OpenRow | undefined;
  /** The list of rows that is open. */
  #list: { line: number; items: number } | undefined;

  /** A list whose first item is a message is one chat, and so one row. */
  constructor(isMessage: (bytes: Uint8Array) => boolean) {
    this.#isMessage = isMessage;
  }

  *push(chunk: Uint8Array): Generator<RawRow> {
    for (let at = 0; at < chunk.length; at += 1) {
      if (this.#row?.inString && !this.#row.escaped) at = endOfPlainText(chunk, at);
      const byte = chunk[at];
      if (byte === undefined) break;
      const isBlank = BLANKS.includes(byte);
      if (this.#row && this.#endsBefore(this.#row, byte)) yield* this.#close(this.#row, chunk, at);
      if (!this.#row && !isBlank) this.#open(byte, at);
      if (this.#row && this.#endsWith(this.#row, byte)) yield* this.#close(this.#row, chunk, at + 1);

      if (byte === NEWLINE) {
        this.#line += 1;
        this.#indent = 0;
        this.#atLineStart = true;
      } else if (!isBlank) this.#atLineStart = false;
      else if (this.#atLineStart) this.#indent += 1;
    }
    if (this.#row) this.#keep(this.#row, chunk, chunk.length);
  }

  *end(): Generator<RawRow> {
    const bytes = new Uint8Array();
    if (this.#row) yield* this.#close(this.#row, bytes, 0);
    else if (this.#list) yield { line: this.#list.line, listed: false, flaw: 'unclosed', bytes };
  }

  #open(byte: number, at: number): void {
    if (byte === COMMA || BYTE_ORDER_MARK.includes(byte)) return;
    if (byte === OPEN_LIST && !this.#list) {
      this.#list = { line: this.#line, items: 0 };
    } else if (byte === CLOSE_LIST && this.#list) {
      this.#list = undefined;
    } else {
      const loose = byte !== OPEN_OBJECT && byte !== OPEN_LIST;
      // A line such as "[info] started" opens no list of rows.
      if (loose && this.#list?.items === 0 && this.#list.line === this.#line) this.#list = undefined;
      this.#row = {
        line: this.#line,
        indent: this.#indent,
        listed: Boolean(this.#list),
        parts: [],
        from: at,
        size: 0,
        depth: 0,
        inString: false,
        escaped: false,
        flaw: loose ? 'loose' : undefined,
      };
    }
  }

  #endsBefore(row: OpenRow, byte: number): boolean {
    if (row.flaw === 'loose')
      return byte === NEWLINE || (row.listed && !row.inString && (byte === COMMA || byte === CLOSE_LIST));
    if (!this.#atLineStart || BLANKS.includes(byte) || this.#indent > row.indent) return false;
    return byte !== CLOSE_OBJECT && byte !== CLOSE_LIST && byte !== QUOTE;
  }

  #endsWith(row: OpenRow, byte: number): boolean {
    if (row.inString) {
      row.inString = byte !== NEWLINE && (row.escaped || byte !== QUOTE);
      row.escaped = !row.escaped && byte === BACKSLASH;
    } else if (byte === QUOTE) {
      row.inString = true;
    } else if (row.flaw === 'loose') {
      return false;
    } else if (byte === OPEN_OBJECT || byte === OPEN_LIST) {
      row.depth += 1;
      if (row.depth > DEEPEST_ROW) row.flaw ??= 'deep';
    } else if (byte === CLOSE_OBJECT || byte === CLOSE_LIST) {
      row.depth -= 1;
      return row.depth === 0;
    }
    return false;
  }

  #keep(row: OpenRow, chunk: Uint8Array, end: number): void {
    row.size += end - row.from;
    if (row.size <= LONGEST_ROW) row.parts.push(chunk.subarray(row.from, end));
    else {
      row.parts.length = 0;
      row.flaw ??= 'long';
    }
    row.from = 0;
  }

  *#close(row: OpenRow, chunk: Uint8Array, end: number): Generator<RawRow> {
    this.#keep(row, chunk, end);
    const bytes = Buffer.concat(row.parts);
    const flaw = row.flaw ?? (row.depth > 0 ? 'unclosed' : undefined);
    const list = this.#list;
    this.#row = undefined;
    if (list?.items === 0 && !flaw && this.#isMessage(bytes)) {
      const parts = [Buffer.from('['), bytes];
      // Its messages may be indented as little as the list itself, unless it is a line of JSON Lines.
      const indent = list.line === this.#line ? row.indent : -1;
      this.#row = { ...row, line: list.line, listed: false, indent, parts, from: end, depth: 1 };
      this.#list = undefined;
      return;
    }
    if (list) list.items += 1;
    yield { line: row.line, listed: row.listed, bytes, ...(flaw && { flaw }) };
  }
}
