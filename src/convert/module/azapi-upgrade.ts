import {basename} from 'node:path'

import type {Module} from '../../config/module-tree.js'
import {placeIn} from '../../hcl/source-text.js'
import {type HclFile, stringArgument} from '../../hcl/syntax.js'
import {meetsConstraint} from '../../model/version-constraint.js'
import type {Estate} from '../analysis/estate.js'
import {Azapi1Code} from './azapi-1.js'
import {isEditable, OLDEST_AZAPI, raised} from './constraints.js'

/** What it takes to bring a tree to the azapi that converted code needs. One version serves all of its modules. */
export interface AzapiUpgrade {
  /** Empty unless the tree is on azapi 1. */
  readonly oldCode: ReadonlyMap<Module, Azapi1Code>
  /** What a person must change first, as sentences. With any of these, nothing converts. */
  readonly chores: readonly string[]
}

const upgrades = new WeakMap<Estate, AzapiUpgrade>()

export function azapiUpgradeOf(estate: Estate): AzapiUpgrade {
  const upgrade = upgrades.get(estate) ?? planned(estate)
  upgrades.set(estate, upgrade)
  return upgrade
}

const constraintOf = (module: Module): string | undefined => module.requiredProviders.get('azapi')?.version

/** Whether the module's constraint allows nothing from this version on. */
export const holdsAzapiBelow = (module: Module, floor: string): boolean =>
  raised(constraintOf(module), floor, '~>').conflicted

const allows1 = (module: Module): boolean =>
  holdsAzapiBelow(module, '2.0') || meetsConstraint('1.15.0', constraintOf(module) ?? '>= 0')

function planned(estate: Estate): AzapiUpgrade {
  const code = estate.modules.filter(allows1).map((module) => [module, new Azapi1Code(module)] as const)
  const isOn1 = code.some(([module, own]) => holdsAzapiBelow(module, '2.0') || own.isOnlyFor1)
  const oldCode = new Map(isOn1 ? code : [])
  const pins = estate.modules.flatMap(fixedPins)
  return {oldCode, chores: pins.length > 0 ? pins : [...oldCode].flatMap((one) => choresIn(...one, estate))}
}

const nameOf = ({dir}: Module, {path}: HclFile): string => `${basename(dir)}/${basename(path)}`

/** The constraints that azshift cannot raise. */
function fixedPins(module: Module): string[] {
  const {version, file} = module.requiredProviders.get('azapi') ?? {}
  const required = file && (module.downloaded || !isEditable({file})) ? [{version, file}] : []
  const inProviders = module.providers
    .filter(({block}) => block.labels[0] === 'azapi')
    .map(({block, file}) => ({version: stringArgument(block, 'version'), file}))
  return [...required, ...inProviders]
    .filter((pin) => raised(pin.version, OLDEST_AZAPI, '~>').conflicted)
    .map((pin) => `${nameOf(module, pin.file)} holds azapi to "${pin.version}". Upgrade it to ${OLDEST_AZAPI} first.`)
}

function choresIn(module: Module, code: Azapi1Code, estate: Estate): string[] {
  return module.files.flatMap((file) =>
    file.blocks.flatMap((block) => {
      const isStuck = (module.downloaded || !isEditable({file})) && code.upgraded(block) !== block
      const chores = isStuck ? ['rewrite the block, which azshift cannot edit'] : code.chores(block, estate)
      const {line} = placeIn(file, block.span.start)
      return chores.map(
        (chore) => `${nameOf(module, file)}:${line} is written for azapi 1. For ${OLDEST_AZAPI}, ${chore}.`,
      )
    }),
  )
}
