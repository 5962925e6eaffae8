import {argumentsOf, uncoveredArguments} from '../../src/catalog/coverage.js'
import {entryOf} from '../../src/catalog/entries.js'
import type {Major} from '../../src/catalog/majors.js'
import type {Body, Expression} from '../../src/hcl/syntax.js'
import type {Finding} from './finding.js'
import type {Fixture} from './fixture.js'
import {RELEASE} from './release.js'

/** A list of objects may be written as a value, too. */
function pathsInValue(value: Expression, path: string): string[] {
  if (value.kind === 'tuple') return [path, ...value.items.flatMap((item) => pathsInValue(item, path))]
  if (value.kind !== 'object') return [path]
  return [
    path,
    ...value.items.flatMap(({key, value}) =>
      key.kind === 'literal' ? pathsInValue(value, `${path}.${key.value}`) : [],
    ),
  ]
}

function pathsIn({attributes, blocks}: Body, prefix: string): string[] {
  return [
    ...attributes.flatMap(({name, value}) => pathsInValue(value, prefix + name)),
    ...blocks.flatMap((block) => [prefix + block.type, ...pathsIn(block, `${prefix}${block.type}.`)]),
  ]
}

/** The arguments that the entry sends somewhere, and that the oracle never sees because no block sets them. */
function unprovedArguments({type, subjects}: Fixture, major: Major): string[] {
  const {ignored, unsupported, renamed, attributes = {}} = entryOf(type, major) ?? {}
  const exempt = [...Object.keys({...ignored, ...unsupported, ...renamed}), 'identity']
  const written = new Set(subjects.flatMap((subject) => pathsIn(subject, '')))
  return [...argumentsOf(type, major)]
    .filter((path) => !written.has(path) && !exempt.some((prefix) => `${path}.`.startsWith(`${prefix}.`)))
    .filter((path) => !(path.endsWith('.id') && path in attributes))
}

/** Every argument must be in the entry, and every argument that the entry maps must be in the fixture. */
export function coverageFindings(fixture: Fixture, major = RELEASE.major): Finding[] {
  if (!entryOf(fixture.type)) return [{subject: `${fixture.type} has no entry in the catalogue`}]
  // The provider's SDK reports every type's `id` as settable.
  const uncovered = uncoveredArguments(fixture.type, major).filter((path) => path !== 'id')
  const gaps = {
    'The entry neither maps these, nor names them as ignored or unsupported': uncovered,
    'The entry maps these, but no block of the fixture sets them': unprovedArguments(fixture, major),
  }
  return Object.entries(gaps).flatMap(([subject, paths]) =>
    paths.length > 0 ? {subject, message: paths.join('\n')} : [],
  )
}
