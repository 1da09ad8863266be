import { isJson } from '../shared/fields.ts';

/** A message's content with other words, and its images and files still in place. */
export function reworded(content: unknown, text: string, textType: string): unknown {
  if (!Array.isArray(content)) return text;
  const others = content.filter((part) => isJson(part) && part.type !== textType);
  return [{ type: textType, text }, ...others];
}

export function isJsonFormat(format: unknown): boolean {
  return isJson(format) && (format.type === 'json_schema' || format.type === 'json_object');
}
