interface Memory<Key, Value> {
  get(key: Key): Value | undefined
  set(key: Key, value: Value): unknown
}

/** What a `Map` or a `WeakMap` holds for a key, which is worked out and put there the first time. */
export function remembered<Key, Value extends NonNullable<unknown>>(
  memory: Memory<Key, Value>,
  key: Key,
  work: (key: Key) => Value,
): Value {
  const known = memory.get(key)
  if (known !== undefined) return known
  const value = work(key)
  memory.set(key, value)
  return value
}
