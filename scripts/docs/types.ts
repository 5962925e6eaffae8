import {recordedOf} from '../../src/catalog/arm/recorded.js'
import {catalogTypes, entryOf} from '../../src/catalog/entries.js'
import {type Entry, isFold} from '../../src/catalog/entry.js'
import {MAJORS} from '../../src/catalog/majors.js'
import {armKey, splitVersionedType} from '../../src/model/arm-id.js'
import {markdownCode, markdownTable, markdownText} from '../../src/report/markdown.js'
import {pricesSection} from './prices.js'

function routeOf(entry: Entry): string {
  if (isFold(entry)) return 'fold'
  if (entry.builtIn) return 'update'
  return entry.imported ? 'import' : entry.children?.some(({builtIn}) => !builtIn) ? 'split' : 'move'
}

function armCells(entry: Entry): string[] {
  if (isFold(entry)) {
    return [`in ${entry.foldsInto.map((owner) => markdownCode(`azurerm_${owner}`)).join(', ')}`, '', '']
  }
  const {type, apiVersion = ''} = splitVersionedType(entry.type)
  return [markdownCode(type), apiVersion, recordedOf(type) ? 'recorded' : 'model-labelled']
}

function limitsOf({unsupported = {}, staysWhen, staysIfVarying}: Entry): string[] {
  return [
    ...Object.entries(unsupported).map(([path, reason]) => `- ${markdownCode(path)}: ${markdownText(reason)}`),
    ...new Set(Object.values({...staysWhen, ...staysIfVarying}).map((reason) => `- ${markdownText(reason)}`)),
  ]
}

/** Those of the base major, and those that only another has. */
function limitsInAll(type: string, entry: Entry): string[] {
  const shared = limitsOf(entry)
  const own = MAJORS.flatMap((major) =>
    limitsOf(entryOf(type, major) ?? entry)
      .filter((limit) => !shared.includes(limit))
      .map((limit) => `${limit} (azurerm ${major})`),
  )
  return [...shared, ...own]
}

export function typesPage(): string[] {
  const types = catalogTypes().flatMap((type) => {
    const entry = entryOf(type)
    return entry ? [{type, entry, limits: limitsInAll(type, entry)}] : []
  })
  const rows = types.map(({type, entry, limits}) => [
    limits.length > 0 ? `[${markdownCode(type)}](#${type})` : markdownCode(type),
    routeOf(entry),
    ...armCells(entry),
    MAJORS.filter((major) => entryOf(type, major)).join(', '),
  ])
  const children = types.flatMap(({type, entry}) =>
    (isFold(entry) ? [] : (entry.children ?? [])).map((child) => [
      markdownCode(type),
      child.builtIn ? 'update' : 'import',
      ...armCells(child),
    ]),
  )
  const armTypes = new Set(
    types
      .flatMap(({entry}) => (isFold(entry) ? [] : [entry, ...(entry.children ?? [])]))
      .map(({type}) => armKey(splitVersionedType(type).type)),
  )
  const recorded = [...armTypes].filter((type) => recordedOf(type))
  return [
    '# Types',
    `\`convert\` knows ${types.length} azurerm types. For any other, see [from-live.md](from-live.md), or add it as
[catalog.md](catalog.md) says. A type with a link has arguments or cases that keep a resource on azurerm.`,
    `[routes.md](routes.md) explains the routes. The one here is the usual one: an instance's id, or \`--strategy import\`, can
turn a move into an import, and a split with no children is a move. \`update\` is for what Azure makes with its parent, which
becomes an \`azapi_update_resource\`.`,
    `The facts of a type say what Azure fills in and keeps. [Recordings of Azure](recordings.md) hold a write of
${recorded.length} of the ${armTypes.size} ARM types below. Such a type may have model-labelled facts too, of what no recording shows.`,
    markdownTable(['Type', 'Route', 'ARM type', 'API version', 'Facts', 'azurerm'], rows),
    ...pricesSection(),
    '## Children',
    'ARM resources that azurerm writes as part of another. Each gets a block of its own where the code calls for it.',
    markdownTable(
      ['Type', 'Route', 'ARM type of the child', 'API version', 'Facts'],
      [...new Map(children.map((row) => [row.join(), row])).values()],
    ),
    '## Unsupported arguments',
    'A resource stays on azurerm, whole, if [a caller](converting.md#arguments-that-azapi-cannot-carry) sets one of these arguments or fits one of these cases.',
    ...types.flatMap(({type, limits}) => (limits.length > 0 ? [`### ${type}`, limits.join('\n')] : [])),
  ]
}
