export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** For optional fields only: the type stays the same. */
export function omit<Fields extends object>(fields: Fields, keys: readonly string[]): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.includes(key))) as Fields;
}

/** A Responses body echoes its instructions, and those of a repair hold the repair prompt. */
export function withInstructions<Body>(body: Body, instructions: unknown): Body {
  return isRecord(body) && 'instructions' in body ? { ...body, instructions: instructions ?? null } : body;
}
