/** A sentence, list line or table row, with the headings that it stands under. */
export interface Passage {
  readonly start: number;
  readonly end: number;
  /** Without markup. A table row reads `column: cell; column: cell`. */
  readonly text: string;
  /** Outermost first. */
  readonly headings: readonly string[];
  /** Passages of one paragraph or list item share this number. */
  readonly block: number;
}

interface Line {
  start: number;
  text: string;
}

/** Longer runs without a full stop are cut, so that the checker reads all of them. */
const LONGEST_PASSAGE = 360;
const LONGEST_HEADING = 110;

// Heading levels: a new heading closes every open one of its level or above. Markdown's own take 1-6.
const TITLE = 7;
const INTRODUCTION = 8;
const LIST = 10;

const FENCE = /^\s*(?:```|~~~(?!~))/;
const BULLET = /^(\s*)(?:[-*+•–]|(\d{1,3}[.)]))\s+/;
const TABLE_RULE = /^[\s|:=*_~-]+$/;
const STATE_TITLE = /^\S+ \p{L}+(?:ed|able)!?$/iu;
const TAG = /<\/?[a-z][\w-]*(?:\s[^<>]{0,200})?>/gi;
const SENTENCE_END = /(?<![.!?…])[.!?…]+["'”’)*_]{0,4}\s+|[。！？]+/g;
const ABBREVIATION =
  /(?:\b(?:mr|mrs|ms|dr|prof|st|mt|vs|approx|incl|excl|ext|ref|e\.g|i\.e|u\.s|jan|feb|aug|sept?|oct|nov|dec)|(?:^|\s)\p{L}\.\p{L}(?<![ap]\.m))$/iu;

export function withoutMarkup(text: string): string {
  return text
    .replace(/!?\[([^[\]]{0,200})\]\(([^()]{0,500})\)/g, '$1')
    .replace(TAG, ' ')
    .replace(/\*\*|__|`|[\u200b-\u200d\u2060\ufeff]|^\s*>+/g, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, ' ')
    .trim();
}

function endsSentence(text: string, stop: number, next: number): boolean {
  if (text[stop] !== '.') return true;
  const before = text.slice(Math.max(0, stop - 12), stop);
  const after = text.slice(next, next + 12);
  if (ABBREVIATION.test(before) || /(?:^|\s)\p{Lu}$/u.test(before)) return false;
  if (/\b(?:[ap]\.m|etc|inc|ltd|min|max)$/i.test(before)) return /^\p{Lu}/u.test(after);
  if (/\bno$/i.test(before)) return !/^\d/.test(after);
  // "am 4. März": an ordinal, not a full stop.
  return !(
    /(?:^|\s)\d{1,2}$/.test(before) && /^(?:Jan|Feb|Mär|Apr|Mai|Ju[nl]i|Aug|Sep|Okt|Nov|Dez)/.test(after)
  );
}

function stopsIn(text: string): number[] {
  return [...text.matchAll(SENTENCE_END)]
    .filter((match) => endsSentence(text, match.index, match.index + match[0].length))
    .map((match) => match.index + match[0].length);
}

/** The offsets at which text that is still growing can be cut: after a sentence, or after a line. */
export function sentenceEnds(text: string): number[] {
  const lineEnds = [...text.matchAll(/(?<=[^\s.!?] ?)\r?\n/g)].map((match) => match.index + match[0].length);
  // A stop at the very end may yet become "$3.50" or "example.com". Waiting for the next piece settles it.
  const stops = stopsIn(text).filter(
    (stop) => !/(?:^|\n)\s*\d+\. $/.test(text.slice(Math.max(0, stop - 12), stop)),
  );
  return [...stops, ...lineEnds].sort((a, b) => a - b);
}

function* sentenceRanges(text: string): Generator<[number, number]> {
  let start = 0;
  for (const stop of [...stopsIn(text), text.length]) {
    while (stop - start > LONGEST_PASSAGE) {
      const head = text.slice(start, start + LONGEST_PASSAGE);
      const gap = ['; ', ', ', ' '].map((mark) => head.lastIndexOf(mark)).find((at) => at > head.length / 3);
      const length = gap === undefined ? head.length : gap + 1;
      yield [start, start + length];
      start += length;
    }
    if (stop > start) yield [start, stop];
    start = stop;
  }
}

/** Lines outside code fences, with hard-wrapped ones joined again. */
function logicalLines(text: string, keepCode: boolean): Line[] {
  const lines: Line[] = [];
  let inCode = false;
  let wrapped = false;
  for (const { 0: line, index } of text.matchAll(/^.*$/gm)) {
    const last = lines.at(-1);
    // The empty match between a carriage return and its line feed is no line.
    if (line === '' && text[index - 1] === '\r' && text[index] === '\n') continue;
    if ((FENCE.test(line) && line.split('```').length < 3) || (inCode && line.trimEnd().endsWith('```'))) {
      inCode = !inCode;
      wrapped = false;
    } else if (keepCode || !inCode) {
      if (last && wrapped && /^\s*(?:\p{Ll}|[$£€]|\d+ )/u.test(line) && !/^\s*\w+:/.test(line)) {
        last.text = text.slice(last.start, index + line.length);
      } else lines.push({ start: index, text: line });
      wrapped = !inCode && line.length > 50 && /[\p{L}\d,]/u.test(line.trimEnd().at(-1) ?? '');
    }
  }
  return lines;
}

function cellsOf(row: string): string[] {
  return row
    .trim()
    .replace(/^\||\|$/g, '')
    .split('|')
    .map(withoutMarkup);
}

function titleLevel(line: string): number | undefined {
  const hashes = /^(#{1,6})\s/.exec(line)?.[1];
  if (hashes) return hashes.length;
  const bold = /^\*\*[^*.!?]{1,80}\*\*:?$/.test(line);
  return bold || /^\p{Lu}[\p{Lu} &/-]{3,40}:?$/u.test(line) ? TITLE : undefined;
}

/** Cuts prose or Markdown into passages. Ranges index the text as given. */
export function passagesOf(text: string, { keepCode = false } = {}): Passage[] {
  const passages: Passage[] = [];
  let open: { level: number; text: string }[] = [];
  let columns: string[] | undefined;
  let afterGap = false;

  const closeFrom = (level: number): void => {
    open = open.filter((heading) => heading.level < level);
  };
  const openHeading = (level: number, heading: string): void => {
    open.push({ level, text: heading.replace(/[:.]$/, '').slice(0, LONGEST_HEADING) });
  };
  const add = (start: number, raw: string, plain: string, block: number): void => {
    if (!/[\p{L}\p{N}]/u.test(plain)) return;
    passages.push({
      start: start + raw.length - raw.trimStart().length,
      end: start + raw.trimEnd().length,
      text: plain,
      headings: open.slice(-3).map((heading) => heading.text),
      block,
    });
  };
  const addSentences = (start: number, body: string, block: number): string[] =>
    [...sentenceRanges(body)].map(([from, to]) => {
      const plain = withoutMarkup(body.slice(from, to));
      add(start + from, body.slice(from, to), plain, block);
      return plain;
    });

  const lines = logicalLines(text, keepCode);
  for (const [block, line] of lines.entries()) {
    const trimmed = line.text.trim();
    if (TABLE_RULE.test(trimmed)) continue;
    const isRow = trimmed.includes('|') && trimmed.length <= 2 * LONGEST_PASSAGE;
    if (!isRow) columns = undefined;
    const bullet = BULLET.exec(line.text);
    const title = titleLevel(trimmed);
    const tag = /^<(\/?)([a-z][\w-]*)(?:\s[^<>]*)?>$/i.exec(trimmed);
    const following = lines[block + 1]?.text.trim() ?? '';

    if (tag) {
      closeFrom(TITLE);
      if (!tag[1]) openHeading(TITLE, (tag[2] ?? '').replaceAll('_', ' '));
    } else if (isRow && columns) {
      const names = columns;
      const cells = cellsOf(trimmed).map((cell, at) => (names[at] ? `${names[at]}: ${cell}` : cell));
      add(line.start, line.text, cells.join('; '), block);
    } else if (isRow && following.includes('|') && TABLE_RULE.test(following)) {
      columns = cellsOf(trimmed);
    } else if (title) {
      closeFrom(title);
      const skipped = /^\s*#*/.exec(line.text)?.[0].length ?? 0;
      const heading = withoutMarkup(line.text.slice(skipped));
      // A bare label claims nothing, but "Total: $40" or "Order cancelled" does.
      if (
        /\d|:\s*\S/.test(heading) ||
        heading.split(' ').length > 2 ||
        STATE_TITLE.test(heading) ||
        block === lines.length - 1
      ) {
        addSentences(line.start + skipped, line.text.slice(skipped), block);
      }
      openHeading(title, heading);
    } else if (bullet) {
      const body = line.text.slice(bullet[0].length);
      const introduces = bullet[2] !== undefined || withoutMarkup(body).endsWith(':');
      const level = LIST + (bullet[1]?.length ?? 0) + (introduces ? 0 : 0.5);
      closeFrom(level);
      openHeading(level, addSentences(line.start + bullet[0].length, body, block)[0] ?? '');
    } else if (trimmed) {
      const introduces = withoutMarkup(trimmed).endsWith(':');
      if (!/^\s/.test(line.text)) closeFrom(afterGap || introduces ? INTRODUCTION : LIST);
      const last = addSentences(line.start, line.text, block).at(-1) ?? '';
      if (introduces) openHeading(/^\s/.test(line.text) ? LIST + line.text.search(/\S/) : INTRODUCTION, last);
    }
    afterGap = !trimmed;
  }
  return passages;
}
