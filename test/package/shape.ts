/** What lies under these is the user's data, and no part of the interface. */
const DATA = /\.(?:live|new|value|providers|droppedAttributes)$/

function kindOf(value: unknown): string {
  if (value === null) return 'null'
  return Array.isArray(value) ? 'list' : typeof value
}

/** Each path in a JSON value, with the kinds of value found there, one to a line. */
export function shapeOf(json: unknown): string {
  const kinds = new Map<string, Set<string>>()
  const visit = (value: unknown, path: string): void => {
    const kind = DATA.test(path) ? 'data' : kindOf(value)
    kinds.set(path, (kinds.get(path) ?? new Set<string>()).add(kind))
    if (kind === 'list') for (const item of value as unknown[]) visit(item, `${path}[]`)
    if (kind === 'object') for (const [key, item] of Object.entries(value as object)) visit(item, `${path}.${key}`)
  }
  visit(json, '')
  const paths = [...kinds.keys()].filter((path) => path !== '').sort()
  return paths.map((path) => `${path}: ${[...(kinds.get(path) ?? [])].sort().join(' | ')}\n`).join('')
}
