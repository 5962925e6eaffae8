import {
  dataSourceOf,
  dataSourceTypes,
  isSecret,
  UNSUPPORTED_DATA_SOURCES,
} from '../../src/catalog/data-sources/index.js'
import {UNPROVED_IN} from '../../src/catalog/data-sources/majors.js'
import {MAJORS} from '../../src/catalog/majors.js'
import {markdownCode, markdownText} from '../../src/report/markdown.js'

const listed = (names: readonly string[]): string => names.map(markdownCode).join(', ')

export function dataTypesPage(): string[] {
  const sources = dataSourceTypes().flatMap((type) =>
    [dataSourceOf(type) ?? []].flat().map((source) => ({type, source})),
  )
  const sections = sources.flatMap(({type, source}) => {
    const {carried, entry, fields} = source
    const lists: [string, readonly string[]][] = [
      ['Supported', carried.filter((name) => !isSecret(source, name))],
      ['Supported with `--secrets`', carried.filter((name) => isSecret(source, name))],
      ['Not supported', [...fields.keys()].filter((name) => !carried.includes(name))],
      ...MAJORS.map((major): [string, readonly string[]] => [
        `Not supported under azurerm ${major}`,
        UNPROVED_IN[major]?.[type] ?? [],
      ]),
    ]
    const lines = [
      ...lists.flatMap(([title, names]) => (names.length > 0 ? [`- ${title}: ${listed(names)}.`] : [])),
      ...Object.values(entry.staysWhen ?? {}).map((reason) => `- It stays in this case. ${markdownText(reason)}`),
    ]
    return [`### ${type}`, lines.join('\n')]
  })
  const count = sources.reduce((sum, {source}) => sum + source.carried.length, 0)
  return [
    '# Types of data source',
    `Look here to see whether \`convert\` handles a data source, and the attributes that you read from it. It knows
${sources.length} of azurerm's data sources, and supports ${count.toLocaleString('en')} of their attributes. A data source stays on azurerm if your code
reads an attribute that is not supported. [Data sources](data-sources.md) shows what the others become.`,
    '## Those that always stay',
    Object.entries(UNSUPPORTED_DATA_SOURCES)
      .map(([type, reason]) => `- ${markdownCode(type)}: ${markdownText(reason)}`)
      .join('\n'),
    '## Attributes',
    ...sections,
  ]
}
