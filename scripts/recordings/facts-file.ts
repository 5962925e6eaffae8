import {SOURCES} from './sources.js'

const lines = (entries: readonly (readonly [string, string])[], indent: string) =>
  entries.length === 0
    ? '{}'
    : `{\n${entries.map(([key, text]) => `${indent}  ${JSON.stringify(key)}: ${text}`).join(',\n')}\n${indent}}`

/** JSON with one line for each property, so that a diff shows which facts changed. */
export function factsFile(types: readonly (readonly [type: string, facts: object])[]): string {
  const typeText = (facts: object) =>
    lines(
      Object.entries(facts).map(([path, fact]) => [path, JSON.stringify(fact)]),
      '    ',
    )
  const file: [string, string][] = [
    ['writtenBy', '"npm run recordings"'],
    ['sources', JSON.stringify(SOURCES, undefined, 2).replaceAll('\n', '\n  ')],
    [
      'types',
      lines(
        types.map(([type, facts]) => [type, typeText(facts)]),
        '  ',
      ),
    ],
  ]
  return `${lines(file, '')}\n`
}
