export type Json = Record<string, unknown>;

export function isJson(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function pick(fields: Json, keys: readonly string[]): Json {
  return Object.fromEntries(Object.entries(fields).filter(([key]) => keys.includes(key)));
}

/** For optional fields only: the type stays the same. */
export function omit<Fields extends object>(fields: Fields, keys: readonly string[]): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.includes(key))) as Fields;
}

/** A Responses body echoes its instructions, and those of a repair hold the repair prompt. */
export function withInstructions<Body>(body: Body, instructions: unknown): Body {
  return isJson(body) && 'instructions' in body ? { ...body, instructions: instructions ?? null } : body;
}
