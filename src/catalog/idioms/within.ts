/** The same entries, with each key as a path under this block or property. */
export function within<T>(path: string, entries: Readonly<Record<string, T>>): Record<string, T> {
  return Object.fromEntries(Object.entries(entries).map(([name, value]) => [`${path}.${name}`, value]))
}
