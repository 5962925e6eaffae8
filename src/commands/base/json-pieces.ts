const BATCH = 1000

const isLongList = (value: unknown): value is unknown[] => Array.isArray(value) && value.length > BATCH

/**
 * The text of `JSON.stringify(json, undefined, 2)`, with an object's long lists a batch at a time. In one piece, the
 * result for a large estate would be in memory three times over.
 */
export function* jsonPieces(json: unknown): Generator<string> {
  const members = typeof json === 'object' && json !== null && !Array.isArray(json) ? Object.entries(json) : []
  if (!members.some(([, value]) => isLongList(value))) return yield JSON.stringify(json, undefined, 2)
  let before = '{\n'
  for (const [key, value] of members) {
    if (value === undefined) continue
    yield before
    yield* isLongList(value) ? listPieces(key, value) : [memberText(key, value)]
    before = ',\n'
  }
  yield '\n}'
}

function memberText(key: string, value: unknown): string {
  return JSON.stringify({[key]: value}, undefined, 2).slice('{\n'.length, -'\n}'.length)
}

function* listPieces(key: string, list: readonly unknown[]): Generator<string> {
  const opening = `  ${JSON.stringify(key)}: [\n`
  const closing = '\n  ]'
  for (let at = 0; at < list.length; at += BATCH) {
    yield at === 0 ? opening : ',\n'
    yield memberText(key, list.slice(at, at + BATCH)).slice(opening.length, -closing.length)
  }
  yield closing
}
