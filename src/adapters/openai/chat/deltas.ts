import { isJson, type Json } from '../../shared/fields.ts';

/** Some providers repeat these in every delta. */
const WHOLE = ['role', 'id', 'type', 'name'];

function mergeToolCall(calls: Json[], delta: Json): void {
  // Without an index, a new id starts a new call.
  const isNew = delta.id && delta.id !== calls.at(-1)?.id;
  const call =
    typeof delta.index === 'number'
      ? calls.find(({ index }) => index === delta.index)
      : isNew
        ? undefined
        : calls.at(-1);
  if (call) mergeDelta(call, delta);
  else calls.push(structuredClone(delta));
}

/** Adds a delta to what came before it: text and lists grow, and other values are replaced. */
export function mergeDelta(sum: Json, delta: Json): void {
  for (const [key, value] of Object.entries(delta)) {
    const old = Object.hasOwn(sum, key) ? sum[key] : undefined;
    if (key === 'tool_calls' && Array.isArray(value)) {
      const calls: Json[] = Array.isArray(old) ? old : [];
      for (const call of value) mergeToolCall(calls, call);
      sum[key] = calls;
    } else if (value === null || value === '') sum[key] = old ?? value;
    else if (typeof old === 'string' && typeof value === 'string' && !WHOLE.includes(key))
      sum[key] = old + value;
    else if (Array.isArray(old) && Array.isArray(value)) old.push(...value);
    else if (isJson(old) && isJson(value)) mergeDelta(old, value);
    else sum[key] = structuredClone(value);
  }
}
