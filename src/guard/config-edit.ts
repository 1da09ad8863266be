import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { type Document, isAlias, isMap, isScalar, isSeq, parseDocument } from 'yaml';

/** A value for the key at a path, such as `[['thresholds', 'flag'], 0.9]`. */
export type Edit = readonly [keys: readonly string[], value: unknown];

/** The options that hold a path, or a list with paths in it. */
const PATH_OPTIONS = [
  ['voice'],
  ['rules'],
  ['log'],
  ['log', 'path'],
  ['alarm', 'revert'],
  ['models', 'cacheDir'],
  ['models', 'checker'],
  ['models', 'encoder'],
  ['models', 'adapter'],
];

/** Copies whatever an alias on the way stands for, so that an edit changes one place. */
function unshare(document: Document, keys: readonly string[]): void {
  for (let depth = 1; depth <= keys.length; depth += 1) {
    const node = document.getIn(keys.slice(0, depth), true);
    if (isAlias(node)) document.setIn(keys.slice(0, depth), document.createNode(node.toJS(document)));
  }
}

function rewritten(text: string, change: (document: Document) => void): string {
  const document: Document = parseDocument(text);
  change(document);
  const written = document.toString({ lineWidth: 0 });
  return text.includes('\r\n') ? written.replace(/\r?\n/g, '\r\n') : written;
}

/** A config's text with some values set. Its other keys and its comments stay. */
export function edited(text: string, edits: readonly Edit[]): string {
  return rewritten(text, (document) => {
    if (!isMap(document.contents)) {
      const { commentBefore, comment } = document.contents ?? {};
      document.contents = Object.assign(document.createNode({ version: 1 }), { commentBefore, comment });
    }
    for (const [keys, value] of edits) {
      unshare(document, keys);
      document.setIn(keys, value);
    }
  });
}

/** The text of the config at `from`, with its relative paths made right for a config at `to`. */
export function moved(text: string, from: string, to: string): string {
  const [source, target] = [resolve(dirname(from)), resolve(dirname(to))];
  if (source === target) return text;
  return rewritten(text, (document) => {
    for (const keys of PATH_OPTIONS) unshare(document, keys);
    for (const node of PATH_OPTIONS.map((keys) => document.getIn(keys, true))) {
      for (const item of isSeq(node) ? node.items : [node]) {
        if (!isScalar(item) || typeof item.value !== 'string' || isAbsolute(item.value)) continue;
        item.value = relative(target, resolve(source, item.value)).replaceAll(sep, '/') || '.';
      }
    }
  });
}
