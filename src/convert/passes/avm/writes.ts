import {COMPARED_PATHS} from '../../../catalog/compared-paths.js'
import {shortType} from '../../../catalog/entries.js'
import {isFold} from '../../../catalog/entry.js'
import {watchedPathsOf} from '../../../catalog/replacement.js'
import {ignoredPaths} from '../../../config/meta-arguments.js'
import type {Module} from '../../../config/module-tree.js'
import {type Block, stringArgument} from '../../../hcl/syntax.js'
import {overlaps} from '../../../model/json/json-path.js'
import {addressOfBlock, argumentOf, withSetting} from '../../draft/block.js'
import {mapReplacements, type Replacement, resourceOf, withOwnBlock} from '../../draft/draft.js'
import {fromJson, tuple} from '../../term/build.js'
import {watchedValue} from '../guards/watched-value.js'
import {heedingType, isInTry} from '../steady-bodies.js'
import {type NewUnmet, noted} from './notes.js'
import {type StylePass, whyNoWrite} from './scope.js'

// Two of the specification's forms cost a moved resource one PUT: `replace_triggers_refs`, and a `type` that is heeded.
// A new `response_export_values` makes that PUT certain, and makes it store the body and the API version in the code.

const TYPE_IGNORED = 'Its type is in ignore_changes, so resource_types does not reach an instance that exists.'

/** TFFR5, and what TFFR6 needs. */
export const spendWrites: StylePass = (draft, run) => {
  const module = run.after.moduleAt(draft.module.dir)
  const unmet: NewUnmet[] = []
  const result = mapReplacements(draft, (replacement) =>
    withOwnBlock(replacement, (own) => {
      if (own.labels[0] !== 'azapi_resource') return own
      const address = addressOfBlock(own)
      const obstacle = whyNoWrite(own, draft, run)
      const found = refsFor(replacement, own, module)
      const refs = typeof found === 'string' || found.length === 0 ? found : (obstacle ?? found)
      if (typeof refs === 'string') unmet.push({rule: 'TFFR5', address, reason: `It keeps its guard. ${refs}`})

      const heeding = heedingType(own)
      if (obstacle && heeding !== own) unmet.push({rule: 'TFFR6', address, reason: `${TYPE_IGNORED} ${obstacle}`})
      const isWatched = typeof refs !== 'string' && refs.length > 0
      if (obstacle || (heeding === own && !isWatched)) return own
      const watched = isWatched ? withSetting(heeding, 'replace_triggers_refs', fromJson(refs)) : heeding
      return argumentOf(own, 'response_export_values')
        ? watched
        : withSetting(watched, 'response_export_values', tuple([]))
    }),
  )
  return noted(result, {unmet})
}

/** The expressions that do all that its guard would, or why there are none. A false replacement loses data. */
function refsFor(replacement: Replacement, own: Block, module: Module): string | string[] {
  const {entry, live} = replacement.conversion.candidate
  if (isFold(entry) || live) return []
  const isIgnored = (path: string): boolean =>
    ignoredPaths(own).some((ignored) => overlaps(ignored, ['body', ...path.split('.')]))
  const watched = watchedPathsOf(entry).flatMap((path) => {
    const value = watchedValue(own, 'body', path, module) ?? watchedValue(own, 'sensitive_body', path, module)
    return value ? [{path, value}] : []
  })
  const heeded = watched.filter(({path}) => !isIgnored(path))
  if (heeded.length === 0) return []

  const conditional = heeded.find(({path}) => !entry.replacedBy?.includes(path))
  if (conditional) return `Only some changes of ${conditional.path} replace it, and replace_triggers_refs takes all.`
  const compared = COMPARED_PATHS[shortType(resourceOf(replacement).type)] ?? {}
  const unsure = heeded.find(({path}) => !compared[path])
  if (unsure) {
    return `Azure is not known to give ${unsure.path} back letter for letter, and any difference would replace it.`
  }
  const absent = heeded.find(({value}) => !value.isPlain)
  if (absent) return `The body may lack ${absent.path}, and azapi sees no change in a key that is taken out.`
  if (isInTry(own)) return 'Its body can be unknown in a plan, where replace_triggers_refs sees nothing.'
  if (replacement.blocks.some((block) => stringArgument(block, 'when') === 'destroy')) {
    return 'What it does on destroy must follow each replacement.'
  }
  return heeded.flatMap(({path}) => compared[path] ?? [])
}
