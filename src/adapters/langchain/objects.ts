/** A view of an object with some members replaced. It keeps the object's class, and shares its state. */
export function overriding<T extends object>(target: T, members: Record<PropertyKey, unknown>): T {
  return new Proxy(target, {
    get: (_, key) => Reflect.get(Object.hasOwn(members, key) ? members : target, key),
  });
}

/** A value deep in data whose shape depends on the provider. */
export function valueAt(data: unknown, ...path: string[]): unknown {
  return path.reduce((found, key) => Reflect.get(Object(found), key), data);
}

export function listAt(data: unknown, ...path: string[]): unknown[] {
  const found = valueAt(data, ...path);
  return Array.isArray(found) ? found : [];
}
