import {areFacts, ChildArray, NEVER_RETURNED} from '../../src/catalog/arm/fact.js'
import {labelledFactsOf} from '../../src/catalog/arm/index.js'
import {catalogTypes, entryOf, shortType} from '../../src/catalog/entries.js'
import {isFold, type Mapping, type ResourceEntry} from '../../src/catalog/entry.js'
import {CARRIED_FEATURES} from '../../src/catalog/features/carried.js'
import {safeguardsOf} from '../../src/catalog/features/safeguards.js'
import {ON_EVERY_DESTROY} from '../../src/catalog/features/unconditional.js'
import {schemaOf} from '../../src/catalog/schema.js'
import {splitVersionedType} from '../../src/model/arm-id.js'
import {markdownCode, markdownTable} from '../../src/report/markdown.js'

type Row = [cost: string, when: string]

const listed = (names: readonly string[]): string => [...new Set(names)].map(markdownCode).join(', ')

/** The type's own arguments that a mapping reads, also through locals. */
function argumentsIn(mapping: Mapping, type: string, {locals = {}}: ResourceEntry): string[] {
  const seen = new Set<string>()
  const read = (text: Mapping): string[] =>
    (text.replaceAll(/"[^"$]*"/g, '').match(/(?<![.\w])[a-z]\w*(?!\w| +=[^=])/g) ?? []).flatMap((word) => {
      if (seen.has(word)) return []
      seen.add(word)
      const local = locals[word]
      return local === undefined ? (schemaOf(type)?.get(word)?.settable ? [word] : []) : read(local)
    })
  return read(mapping)
}

function updateRows(type: string, entry: ResourceEntry): Row[] {
  const asking = (entry.children ?? []).filter(({builtIn}) => builtIn).map(({each}) => argumentsIn(each, type, entry))
  if (entry.builtIn || asking.some(({length}) => length === 0)) return [['an add, with a PUT', 'always']]
  return asking.length > 0
    ? [['an add, with a PUT', `for a child resource, depending on ${listed(asking.flat())}`]]
    : []
}

function bodyRows(entry: ResourceEntry): Row[] {
  const {properties} = labelledFactsOf(splitVersionedType(entry.type).type)
  const facts = Object.entries(areFacts(properties) ? properties : {}).filter(([key]) => entry.body?.includes(key))
  const arrays = facts.filter(([, fact]) => fact instanceof ChildArray && typeof fact.omission === 'string')
  const hidden = facts.filter(([, fact]) => fact === NEVER_RETURNED)
  const keys = (found: typeof facts): string => listed(found.map(([key]) => key))
  const secrets = [entry, ...(entry.children ?? [])].filter(({secretBody, isSecretFree}) => secretBody && !isSecretFree)
  return [
    ...(arrays.length > 0 ? [`where ${keys(arrays)} may also be separate resource blocks`] : []),
    ...(hidden.length > 0 ? [`where the body has ${keys(hidden)}`] : []),
    ...(secrets.length > 0 ? ['where it sets a secret'] : []),
  ].map((when) => ['a PUT', when])
}

function featureRows(type: string): Row[] {
  const setting = (feature: string, isDefault: boolean): string =>
    `${isDefault ? 'unless' : 'if'} ${markdownCode(feature)} is ${isDefault ? 'off' : 'on'}`
  return [
    ...CARRIED_FEATURES.filter(({types}) => types.includes(shortType(type))).map(({feature, onIn, action}): Row => {
      const earlier = onIn.length === 1 ? `, as by default in azurerm ${onIn[0]}` : ''
      return [action ? 'an add' : 'an update of the state', `${setting(feature, onIn.includes(4))}${earlier}`]
    }),
    ...(ON_EVERY_DESTROY[shortType(type)] ? [['an update of the state', 'always'] satisfies Row] : []),
    ...safeguardsOf(type)
      .filter(({onlyBy}) => !onlyBy)
      .map(({feature, isDefault}): Row => ['a safeguard', setting(feature, isDefault)]),
  ]
}

export function pricesSection(): string[] {
  const rows = catalogTypes().flatMap((type) => {
    const entry = entryOf(type)
    if (!entry || isFold(entry)) return []
    const own = [...updateRows(type, entry), ...bodyRows(entry), ...featureRows(type)]
    return own.map((row) => [markdownCode(type), ...row])
  })
  return [
    '## Prices',
    `In a root module, these blocks stay on azurerm until you [accept what they cost](converting.md#prices). A safeguard is a
delete that azurerm refused and azapi will carry out, and needs \`--accept safeguard-lost\`. Any other cost is a line in the
first plan that changes no value in Azure, and needs \`--allow rewrite\`.`,
    markdownTable(['Type', 'Costs', 'When'], rows),
  ]
}
