import {expect} from 'chai'

import {apiVersionsOf, type Definition, definitionOf} from '../../../src/catalog/arm/definitions/index.js'
import {areFacts, ChildArray, type Fact, Synonyms, Unordered} from '../../../src/catalog/arm/fact.js'
import {catalogTypes, entryOf} from '../../../src/catalog/entries.js'
import {isFold, type ResourceEntry} from '../../../src/catalog/entry.js'
import {AZAPI_TYPES} from '../../../src/catalog/ids/azapi-types.generated.js'
import {idRulesIn} from '../../../src/catalog/ids/index.js'
import {MAJORS} from '../../../src/catalog/majors.js'
import {parseMapping} from '../../../src/catalog/mapping.js'
import {UNSUITED_TO_MOVED_VERSION} from '../../../src/catalog/moved-versions.js'
import {isOfChild, watchedPathsOf} from '../../../src/catalog/replacement.js'
import {SERVICES} from '../../../src/catalog/services/index.js'
import {loadParser} from '../../../src/hcl/parse.js'
import {stepName, traversalsIn} from '../../../src/hcl/walk.js'
import {splitVersionedType} from '../../../src/model/arm-id.js'
import {ANY_KEY, bodyPaths} from './body-paths.js'

/** The definitions along a path, which must be spelled exactly: azapi and Terraform both mind letter case. */
function follow(definition: Definition | undefined, [name, ...rest]: readonly string[]): Definition[] | undefined {
  if (!definition) return undefined
  if (name === undefined) return []
  if (definition.item && !definition.property(name)) return follow(definition.item, [name, ...rest])
  const spelling = definition.spellingOf(name)
  const inner = spelling === undefined || spelling === name ? definition.property(name) : undefined
  // A key that is only known later may be any of the declared ones.
  const choices = name === ANY_KEY && !inner ? definition.properties.map((each) => definition.property(each)) : [inner]
  return choices.map((each) => follow(each, rest) && [each!, ...follow(each, rest)!]).find(Boolean)
}

const versionsOf = (type: string) => apiVersionsOf(type).map((version) => definitionOf(`${type}@${version}`)!)

function writeProblem(type: string, path: readonly string[], word?: string): string | undefined {
  const steps = follow(definitionOf(type), path)
  if (!steps) return 'does not exist'
  if (steps.some(({readOnly}) => readOnly)) return 'is read-only'
  const last = steps.at(-1)
  return word === undefined || (last?.item ?? last)?.allows(word) !== false ? undefined : `cannot be "${word}"`
}

function entryProblems(entry: ResourceEntry): string[] {
  const written = [entry, ...(entry.children ?? [])].flatMap(({type, body, secretBody, secretVersions}) => {
    const versioned = secretVersions ? bodyPaths(secretVersions, entry.locals) : []
    return [
      ...[body, secretBody].flatMap((mapping) => (mapping ? bodyPaths(mapping, entry.locals) : [])),
      ...versioned.map(({path: [dotted]}) => ({path: dotted.replaceAll(/\[.*?]/g, '').split('.'), word: undefined})),
    ].map((each) => ({type, ...each}))
  })
  const further = Object.values(entry.replacedWhen ?? {}).flatMap((rule) => Object.values(rule.with ?? {}))
  const watched = [...watchedPathsOf(entry), ...further]
    .filter((dotted) => !isOfChild(dotted))
    .map((dotted) => {
      const path = dotted.replaceAll(/@|\.(\*|\d+)/g, '').split('.')
      return {type: entry.type, path, word: undefined}
    })
  return [...written, ...watched].flatMap(({type, path, word}) => {
    const problem = writeProblem(type, path, word)
    return problem ? `${splitVersionedType(type).type} ${path.join('.')}: ${problem}` : []
  })
}

/** azapi's `output` holds only what is read-only. A lookup of the resource itself can export anything that exists. */
function readProblems(entry: ResourceEntry): string[] {
  const {type} = splitVersionedType(entry.type)
  const mappings = [entry.attributes, entry.locals].flatMap((table) => Object.values(table ?? {}))
  const outputs = mappings
    .flatMap((mapping) => traversalsIn(parseMapping(mapping)))
    .filter(({root, steps}) => root === 'self' && stepName(steps[0]) === 'output')
    .map(({steps}) => steps.slice(1).flatMap((step) => stepName(step) ?? []))
  const exported = Object.values(entry.lookups ?? {})
    .filter((lookup) => lookup.source === 'azapi_resource' && /type +=  *self\.type/.test(lookup.arguments))
    .flatMap((lookup) => [...lookup.arguments.matchAll(/"(properties(?:\.\w+|\[[^\]]*])+)/g)])
    .map(([, query]) => query.replaceAll(/\[.*?]/g, '').split('.'))
  const moved = `${type}@${apiVersionsOf(type).at(-1)}`
  const problems = (paths: string[][], versioned: string, isOutput: boolean) =>
    paths.flatMap((path) => {
      const last = follow(definitionOf(versioned), path)?.at(-1)
      const isLeaf = last && last.kind !== 'object' && last.kind !== 'list'
      if (last && !(isOutput && isLeaf && !last.readOnly)) return []
      return `${type} ${path.join('.')}: ${last ? 'is not in the output' : 'cannot be read'} of ${versioned}`
    })
  return [
    ...problems(outputs, entry.type, true),
    ...problems(outputs, moved, true),
    ...problems(exported, entry.type, false),
  ]
}

function factPaths(fact: Fact | undefined, path: readonly string[] = []): {path: readonly string[]; fact: Fact}[] {
  if (fact === undefined) return []
  if (fact instanceof Unordered) return [{path, fact}, ...factPaths(fact.fact, path)]
  if (!areFacts(fact)) return [{path, fact}]
  return Object.entries(fact).flatMap(([name, inner]) => factPaths(inner, [...path, name]))
}

const FACTS = SERVICES.flatMap(({azure = {}}) => Object.entries(azure))

const inlineShapes = (childType: string): Definition[] =>
  FACTS.flatMap(([type, facts]) =>
    factPaths(facts)
      .filter(({fact}) => fact instanceof ChildArray && fact.type === childType)
      .flatMap(({path}) => versionsOf(type).flatMap((version) => version.at(path)?.item ?? [])),
  )

function suits(fact: Fact, {kind}: Definition): boolean {
  if (kind === 'any' || typeof fact === 'symbol' || fact instanceof Synonyms) return true
  if (fact instanceof ChildArray) return kind === 'list' && apiVersionsOf(fact.type).length > 0
  return kind === {boolean: 'boolean', number: 'integer', string: 'string', object: 'list'}[typeof fact as string]
}

const distinct = (problems: readonly string[]) => [...new Set(problems)]

describe("the catalogue's paths, against Microsoft's type definitions", () => {
  before(loadParser)

  for (const major of MAJORS) {
    const entries = () =>
      catalogTypes()
        .map((type) => entryOf(type, major))
        .filter((entry) => entry && !isFold(entry)) as ResourceEntry[]

    it(`can all be written, under azurerm ${major}`, () =>
      expect(distinct(entries().flatMap(entryProblems))).to.deep.equal([]))

    // A moved resource that ignores its type is written with that version.
    it(`suit the API version that a move stores, but for the listed types, under azurerm ${major}`, () => {
      const moved = entries().map((entry) => {
        const {type} = splitVersionedType(entry.type)
        return {...entry, type: `${type}@${apiVersionsOf(type).at(-1)}`, children: []}
      })
      const unsuited = moved.flatMap(entryProblems).map((problem) => problem.split(' ')[0])
      expect(distinct(unsuited)).to.have.members(UNSUITED_TO_MOVED_VERSION)
    })

    it(`can all be read, under azurerm ${major}`, () =>
      expect(distinct(entries().flatMap(readProblems))).to.deep.equal([]))
  }

  it('have facts that suit them, in some API version', () => {
    const problems = FACTS.flatMap(([type, facts]) => {
      // A parent may hold its children in a shape of its own, to which the child's facts apply too.
      const versions = [...versionsOf(type), ...inlineShapes(type)]
      return factPaths(facts).flatMap(({path, fact}) => {
        const found = versions.flatMap((version) => version.at(path) ?? [])
        if (found.some((each) => suits(fact, each))) return []
        return `${type} ${path.join('.')}: ${found.length > 0 ? 'is of another kind' : 'does not exist'}`
      })
    })
    expect(distinct(problems)).to.deep.equal([])
  })

  it('have equivalences that suit them, in some API version', () => {
    const problems = SERVICES.flatMap(({equivalences = {}}) => Object.entries(equivalences)).flatMap(([type, byPath]) =>
      Object.entries(byPath).flatMap(([path, {isSet, keyedBy = [], idle = {}, plurals = {}, derived = {}}]) => {
        const siblings = Object.entries(derived).flatMap(([name, {from}]) => [name, from])
        const names = [...keyedBy, ...Object.keys(idle), ...Object.entries(plurals).flat(), ...siblings]
        const isRight = (version: Definition) => {
          const found = version.at(path.split('.'))
          return found && (!isSet || found.item) && names.every((name) => found.at([name]))
        }
        return versionsOf(type).some(isRight) ? [] : `${type} ${path}: does not suit`
      }),
    )
    expect(problems).to.deep.equal([])
  })

  it("are where each fold leaves its value in its owner's body", () => {
    const samples = Object.entries(AZAPI_TYPES).flatMap(([namespace, words]) =>
      (words.match(/(?<=\s!?)[\w/]+/g) ?? []).map((path) => ({
        type: `${namespace}/${path}`,
        id: `/subscriptions/s/resourceGroups/g/providers/${namespace}/${path.replaceAll('/', '/default/')}/default`,
      })),
    )
    const problems = idRulesIn().flatMap(([azurermType, rule]) => {
      if (rule.kind !== 'fold') return []
      const path = ['properties', ...rule.property.split('.')]
      const owners = samples.filter(({id}) => rule.owner({id})[0] === id)
      const exists = owners.some(({type}) => versionsOf(type).some((version) => version.at(path)))
      return exists ? [] : `${azurermType} ${rule.property}: is in none of ${owners.map(({type}) => type).join(', ')}`
    })
    expect(distinct(problems)).to.deep.equal([])
  })

  it('are found down every branch of a mapping, so that a misspelt one fails', () => {
    const type = 'Microsoft.Network/virtualNetworks@2024-05-01'
    const problems = entryProblems({
      type,
      body: `{properties = merge({resourceGuid = 1}, on ? {subnets = [for each in items : optional(item)]} : null)}`,
      locals: {item: '{properties = {routeTable = ref(id), adressPrefix = prefix, AddressPrefixes = []}}'},
      replacedBy: ['properties.adressSpace'],
    })
    expect(problems.map((problem) => problem.replace(/^\S+ properties\./, ''))).to.deep.equal([
      'resourceGuid: is read-only',
      'subnets.properties.adressPrefix: does not exist',
      'subnets.properties.AddressPrefixes: does not exist',
      'adressSpace: does not exist',
    ])
  })
})
