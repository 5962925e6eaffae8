import type {ModuleDraft} from '../../../convert/draft/draft.js'
import type {StayedBlock} from '../../../convert/outcome.js'
import type {Diagnostic} from '../../../model/diagnostic.js'
import {isWithin} from '../../../model/files/is-within.js'
import type {Top} from './folders.js'

const REASONS = {
  deployment: 'Its folder has a state or a backend, so its move needs a proof. Run azshift migrate there.',
  other: 'Its folder is no submodule, example or test. Run azshift convert there.',
}

const isLeftAlone = (top: Top): top is Top & {kind: keyof typeof REASONS} => top.kind in REASONS

/** The azurerm blocks under `base` that no converted folder holds. */
export function blocksLeftAlone(
  base: string,
  tops: readonly Top[],
  drafts: ReadonlyMap<string, ModuleDraft>,
): {resources: StayedBlock[]; dataSources: StayedBlock[]} {
  const seen = new Set(drafts.keys())
  const blocks = tops.filter(isLeftAlone).flatMap(({tree, kind, path: folder}) =>
    tree.nodes.flatMap(({module, path}) => {
      if (module.downloaded || seen.has(module.dir) || !isWithin(base, module.dir)) return []
      seen.add(module.dir)
      return [...module.resources].flatMap(([name, {mode, type, place}]) => {
        const address = [...path.map((call) => `module.${call}`), name].join('.')
        const block: StayedBlock = {address, code: 'not-selected', reason: REASONS[kind], place, folder}
        return type.startsWith('azurerm_') ? [{mode, block}] : []
      })
    }),
  )
  const ofMode = (wanted: 'data' | 'managed'): StayedBlock[] =>
    blocks.flatMap(({mode, block}) => (mode === wanted ? block : []))
  return {resources: ofMode('managed'), dataSources: ofMode('data')}
}

/** Each call, from a folder that is left alone, of a module that this run converts. */
export function callsLeftAlone(tops: readonly Top[], drafts: ReadonlyMap<string, ModuleDraft>): Diagnostic[] {
  return tops.filter(isLeftAlone).flatMap(({tree, kind, path}) =>
    tree.nodes.flatMap(({module, caller}): Diagnostic[] => {
      if (!caller || !drafts.get(module.dir)?.usesAzapi || drafts.has(caller.node.module.dir)) return []
      const command = kind === 'deployment' ? 'migrate' : 'convert'
      return [
        {
          severity: 'warning',
          code: 'caller-not-updated',
          message: `${path} calls a module that is now on azapi, and is left as it is.`,
          remedy: `Run azshift ${command} there, which updates the call.`,
          place: caller.call.place,
        },
      ]
    }),
  )
}
