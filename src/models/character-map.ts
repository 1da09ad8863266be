/** Printable ASCII maps to itself, unless a mark follows. The bound keeps Intl.Segmenter, which is quadratic, fast. */
const MAPPED_RUN = /[ -~]?[^ -~]{1,512}/gu;
/** Python's `tokenizers` looks up a longer grapheme one character at a time. */
const MAX_GRAPHEME_BYTES = 5;

/**
 * SentencePiece's normaliser, from the `precompiled_charsmap` of a tokenizer.json. The JavaScript
 * tokenizer puts NFKC in its place, which gives other tokens than training saw for text with marks.
 */
export function characterMap(base64: string): (text: string) => string {
  // The size of a double-array trie, the trie, and then the replacements, each ended by a zero byte.
  const data = Buffer.from(base64, 'base64');
  const replacements = data.subarray(4 + data.readUInt32LE(0));
  const unitAt = (node: number) => data.readUInt32LE(4 + 4 * node);
  const offset = (unit: number) => (unit >>> 10) << ((unit & 0x200) >> 6);

  function lookUp(text: string): string | undefined {
    let node = offset(unitAt(0));
    for (const byte of Buffer.from(text)) {
      const unit = unitAt(node ^ byte);
      if (byte === 0 || (unit & 0x800000ff) !== byte) return undefined;
      node ^= byte ^ offset(unit);
      if (unit & 0x100) {
        const start = unitAt(node) & 0x7fffffff;
        return replacements.toString('utf8', start, replacements.indexOf(0, start));
      }
    }
    return undefined;
  }

  const mapGrapheme = ({ segment }: Intl.SegmentData) =>
    (Buffer.byteLength(segment) <= MAX_GRAPHEME_BYTES ? lookUp(segment) : undefined) ??
    Array.from(segment, (character) => lookUp(character) ?? character).join('');
  const segmenter = new Intl.Segmenter('en');
  return (text) =>
    text.replace(MAPPED_RUN, (run) => Array.from(segmenter.segment(run), mapGrapheme).join(''));
}
