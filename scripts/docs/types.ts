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

function limitsOf({unsupported = {}, staysWhen, staysIfVarying, staysIfPossible}: Entry): string[] {
  return [
    ...Object.entries(unsupported).map(([path, reason]) => `- ${markdownCode(path)}: ${markdownText(reason)}`),
    ...new Set(
      Object.values({...staysWhen, ...staysIfVarying, ...staysIfPossible}).map((reason) => `- ${markdownText(reason)}`),
    ),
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
    `Look here to see whether \`convert\` handles a resource type, and what it becomes. It knows ${types.length} azurerm types. For
any other, try [\`--from-live\`](from-live.md), or [add the type](catalog.md). A type with a link has arguments or cases
that keep a resource on azurerm.`,
    `**Route** says [how the resource usually gets to azapi](routes.md). An unusual id, or \`--strategy import\`, can turn a
\`move\` into an \`import\`.`,
    [
      '- `move` uses a `moved` block, and `import` uses a `removed` block and an `import` block.',
      '- `split` moves the resource, and imports any nested blocks that are separate resources in Azure.',
      "- `fold` is for a type that only sets a property of another. Its value goes into that resource's body.",
      '- `update` is for what Azure creates with its parent. It becomes an `azapi_update_resource`.',
    ].join('\n'),
    `**Facts** says how azshift knows which values Azure fills in and keeps. \`recorded\` means from
[recordings of real Azure](recordings.md), which cover ${recorded.length} of the ${armTypes.size} Azure Resource Manager (ARM) types below.
\`model-labelled\` means that a language model wrote the facts down, and no person has reviewed them. A recorded type may
have such facts too, for what no recording shows. The last column lists the major versions of azurerm that have the type.`,
    markdownTable(['Type', 'Route', 'ARM type', 'API version', 'Facts', 'azurerm'], rows),
    ...pricesSection(),
    '## Children',
    'azurerm manages these Azure resources as part of their parent. Each gets its own azapi block if your code needs it.',
    markdownTable(
      ['Type', 'Route', 'ARM type of the child', 'API version', 'Facts'],
      [...new Map(children.map((row) => [row.join(), row])).values()],
    ),
    '## Unsupported arguments',
    `A resource stays on azurerm if it sets one of these arguments, or fits one of these cases. A module that only offers such
an argument [can still convert](converting.md#arguments-that-azapi-cannot-carry).`,
    ...types.flatMap(({type, limits}) => (limits.length > 0 ? [`### ${type}`, limits.join('\n')] : [])),
  ]
}
