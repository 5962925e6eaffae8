import {BASE_MAJOR, FIRST_LATE_RELEASE} from '../../catalog/majors.js'
import {fieldAt, latePaths, withoutField} from '../../catalog/schema.js'
import type {Module} from '../../config/module-tree.js'
import type {Candidate} from '../draft/candidate.js'
import {type Stored, storedAt} from './stored-defaults.js'
import {type AzurermVersion, isFrom, releasesInUse} from './version.js'

const words = new WeakMap<Module, ReadonlySet<string>>()

function wordsOf(module: Module): ReadonlySet<string> {
  const found = words.get(module) ?? new Set(module.files.flatMap(({text}) => text.match(/\w+/g) ?? []))
  words.set(module, found)
  return found
}

/** Leaves out the base major's newest fields where the release may lack them, so that no whole object gains a member. */
export function withoutLateFields(
  candidate: Candidate,
  module: Module,
  versions: readonly AzurermVersion[],
  instances: readonly Stored[],
): Candidate {
  const late = latePaths(candidate.resource.type)
  if (late.length === 0) return candidate
  const mayLack = releasesInUse(BASE_MAJOR, versions, [FIRST_LATE_RELEASE]).some(
    (one) => !isFrom(one, FIRST_LATE_RELEASE),
  )
  const lacking = late.filter((path) => {
    const stored = instances.flatMap(({attributes}) => storedAt(attributes, path))
    return !wordsOf(module).has(path.replace(/.*\./, '')) && (stored.length > 0 ? stored.includes(undefined) : mayLack)
  })
  const absent = lacking.flatMap((path) => {
    const field = fieldAt(candidate.fields, path)
    return field?.settable ? [[path, field] as const] : []
  })
  return {
    ...candidate,
    fields: lacking.reduce(withoutField, candidate.fields),
    entry: {...candidate.entry, absent: new Map(absent)},
  }
}
