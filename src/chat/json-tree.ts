import { type Node, type ParseError, parseTree } from 'jsonc-parser';

/** Deeper JSON is read as plain text, since walking it would overflow the stack. */
const DEEPEST = 200;

/** Whether JSON text nests deeper than `limit`, found in one pass and without parsing it. */
export function nestsDeeperThan(json: string, limit: number): boolean {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < json.length; at += 1) {
    const character = json[at];
    if (inString) {
      if (character === '\\') at += 1;
      else inString = character !== '"';
    } else if (character === '"') inString = true;
    else if (character === '}' || character === ']') depth -= 1;
    else if ((character === '{' || character === '[') && ++depth > limit) return true;
  }
  return false;
}

/**
 * The syntax tree of a JSON object or array, whose offsets let a finding cite an exact span.
 * With `partial`, JSON that was cut off still gives the part that is there.
 */
export function jsonTree(text: string, { partial = false } = {}): Node | undefined {
  if (!/^\s*(?:\{\s*["}]|\[\s*[[{"\d\]])/.test(text) || nestsDeeperThan(text, DEEPEST)) return undefined;
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  const whole = tree && tree.offset + tree.length >= text.trimEnd().length;
  return errors.length === 0 || (partial && whole && tree.type === 'object') ? tree : undefined;
}

export function spanOf(text: string, node: Node): string {
  return text.slice(node.offset, node.offset + node.length);
}

/** The keys and values of an object, or the items of an array under no key. */
export function entriesOf(node: Node): [string, Node][] {
  return (node.children ?? []).flatMap((child): [string, Node][] => {
    if (node.type === 'array') return [['', child]];
    const [key, value] = child.children ?? [];
    return key && value ? [[String(key.value), value]] : [];
  });
}

/** A piece of a decoded string as the JSON spells it, or the whole string where escapes differ. */
export function spanWithin(raw: string, piece: string): string {
  const escaped = JSON.stringify(piece).slice(1, -1);
  // No JSON writer escapes these characters, which saves searching a long string for each of its sentences.
  if (escaped === piece && /^[ -.0-;?-~]*$/.test(piece) && !/[&']/.test(piece)) return piece;
  const ascii = escaped.replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return [piece, escaped, ascii].find((span) => raw.includes(span)) ?? raw;
}
