import {shortType} from '../catalog/entries.js'
import {CARRIED_FEATURES} from '../catalog/features/carried.js'
import {blockIdOf, type Module} from '../config/module-tree.js'
import type {Block} from '../hcl/syntax.js'
import {byAddress} from '../model/address.js'
import type {Diagnostic, Place} from '../model/diagnostic.js'
import type {FileEdit} from '../model/files/file-edit.js'
import {volatileReaders} from './analysis/volatile.js'
import {cautionsFor} from './cautions.js'
import {type DataSources, dataSourcesIn} from './data/summary.js'
import {addressOfTarget} from './draft/azapi-block.js'
import {addressOfBlock} from './draft/block.js'
import {type MissingGuard, type ModuleDraft, type Replacement, resourceOf} from './draft/draft.js'
import {type AvmNotes, avmNotesOf} from './passes/avm/notes.js'
import {featureInputsOf} from './passes/features/inputs.js'
import {attachedByCallers} from './passes/order/callers.js'
import {firstPlanOf, type PlanLine} from './price/first-plan.js'
import {safeguardWarnings} from './price/safeguards.js'
import type {Run} from './run.js'
import type {StayReason} from './stays.js'
import type {FeatureUse} from './upgrade-features.js'

/** Addresses here name blocks, so they have no keys. A module with several callers goes by the first. */
export interface ConvertedBlock {
  readonly address: string
  /** The new block and its children; for a fold, its owners. */
  readonly to: readonly string[]
  readonly route: 'fold' | 'import' | 'move' | 'split'
  readonly place: Place
  /** In a module's repository, the example or submodule that the address starts from, if not from the module. */
  readonly folder?: string
}

export interface StayedBlock extends StayReason {
  readonly address: string
  readonly place: Place
  readonly folder?: string
}

/** What changes for those who call a module. */
export interface InterfaceChange {
  readonly dir: string
  /** Whether it configures azurerm, and so is no module for others to call. */
  readonly isRoot: boolean
  readonly addedInputs: readonly string[]
  readonly removedInputs: readonly string[]
  /** The new blocks whose instances exist already, and must be imported from the root. */
  readonly imports: readonly string[]
  readonly droppedAttributes: Readonly<Record<string, readonly string[]>>
}

export interface Converted {
  readonly converted: readonly ConvertedBlock[]
  readonly stayed: readonly StayedBlock[]
  /** The `data` blocks, which are in neither of the above. */
  readonly dataSources: DataSources
  readonly guards: readonly MissingGuard[]
  readonly interfaces: readonly InterfaceChange[]
  /** For a module with no state: what its consumers' first plan will show. */
  readonly firstPlan?: readonly PlanLine[]
  /** For the same: the `features` of azurerm that bear on it. */
  readonly features?: readonly FeatureUse[]
  /** Under the AVM style: what it changed in the interfaces, and where it left a rule unmet. */
  readonly avm?: AvmNotes
  readonly edits: readonly FileEdit[]
  readonly diagnostics: readonly Diagnostic[]
}

/** Its own block and its children, without the lookups, locals, actions and guards beside them. */
const resourcesOf = ({blocks}: Replacement): Block[] =>
  blocks.filter(({type, labels}) => type === 'resource' && /^azapi_(update_)?resource$/.test(labels[0] ?? ''))

/** Whether a person must act before the block can convert. Any other reason is by design. */
export function awaitsDecision({code}: Pick<StayedBlock, 'code'>): boolean {
  return code === 'state' || code === 'azurerm-version'
}

export function summarize(results: readonly ModuleDraft[], run: Run): Omit<Converted, 'edits'> {
  const {estate} = run
  const placed = <Item extends {address?: string}>(module: Module, items: readonly Item[]): Item[] =>
    items.map((item) => ({...item, address: item.address && estate.addressIn(module, item.address)}))
  const targets = new Map(
    results.flatMap(({module, replacements}) =>
      replacements.map(({conversion: {candidate, target}}) => {
        return [candidate.resource, target ? [estate.addressIn(module, addressOfTarget(target))] : []] as const
      }),
    ),
  )
  const converted = results.flatMap(({module, replacements}) =>
    replacements.map((replacement) => {
      const owners = run.selection.attachmentsOf(resourceOf(replacement)).flatMap(({owner}) => targets.get(owner) ?? [])
      return convertedBlock(replacement, [...new Set(owners)], (name) => estate.addressIn(module, name))
    }),
  )
  const readers = converted.length > 0 ? estate.modules : []
  return {
    converted: byAddress(converted),
    stayed: byAddress(estate.modules.flatMap((module) => placed(module, stayedIn(module, run)))),
    dataSources: dataSourcesIn(results, run),
    guards: byAddress(results.flatMap(({module, missingGuards}) => placed(module, missingGuards))),
    interfaces: results.map((result) => interfaceChange(result, run)).filter(matters),
    ...(run.context.isForConsumers && {firstPlan: firstPlanIn(results, run), features: featuresIn(results, run)}),
    ...(run.context.style === 'avm' && {avm: avmNotesOf(results)}),
    diagnostics: [
      ...results.flatMap((result) =>
        placed(result.module, [
          ...cautionsFor(result),
          ...safeguardWarnings(result, run),
          ...attachedByCallers(result, run),
        ]),
      ),
      ...readers.flatMap((module) => placed(module, volatileReaders(module, run))),
    ],
  }
}

/** Once for each call of each module. */
function firstPlanIn(results: readonly ModuleDraft[], {estate, context}: Run): PlanLine[] {
  const earlier = estate.modules.flatMap(({dir}) => context.earlier?.get(dir) ?? [])
  return [...earlier, ...results].toReversed().flatMap((draft) =>
    estate.nodesOf(estate.moduleAt(draft.module.dir)).flatMap(({path}) => {
      const within = (name: string): string => [...path.map((call) => `module.${call}`), name].join('.')
      return (draft.avm?.planLines ?? firstPlanOf(draft)).map(({address, from, ...line}) => ({
        address: within(address),
        ...line,
        ...(from && {from: within(from)}),
      }))
    }),
  )
}

function featuresIn(results: readonly ModuleDraft[], {estate}: Run): FeatureUse[] {
  const types = new Set(results.flatMap(({replacements}) => replacements.map((one) => shortType(resourceOf(one).type))))
  const inputs = results
    .filter(({module}) => estate.nodesOf(module).some(({caller}) => !caller))
    .flatMap(featureInputsOf)
  return CARRIED_FEATURES.filter((carried) => carried.types.some((type) => types.has(type))).map((carried) => ({
    feature: carried.feature,
    isInput: inputs.includes(carried),
  }))
}

function convertedBlock(
  replacement: Replacement,
  owners: readonly string[],
  within: (name: string) => string,
): ConvertedBlock {
  const resource = resourceOf(replacement)
  const to = [...resourcesOf(replacement).map(addressOfBlock).map(within), ...owners]
  return {address: within(blockIdOf(resource)), to, route: routeOf(replacement), place: resource.place}
}

function stayedIn({resources}: Module, {selection}: Run): StayedBlock[] {
  return [...resources.values()].flatMap((resource) => {
    const stay = selection.stays.get(resource)
    return stay ? [{address: blockIdOf(resource), ...stay, place: resource.place}] : []
  })
}

function routeOf(replacement: Replacement): ConvertedBlock['route'] {
  const blocks = resourcesOf(replacement)
  if (blocks.length === 0) return 'fold'
  if (!replacement.isMoved) return 'import'
  return blocks.length > 1 ? 'split' : 'move'
}

function interfaceChange({module, inputs, replacements, dropped}: ModuleDraft, {interfaces}: Run): InterfaceChange {
  const adopted = replacements.flatMap((one) => resourcesOf(one).slice(one.isMoved ? 1 : 0))
  const attributes = [...dropped].filter(([, names]) => names.length > 0)
  return {
    dir: module.dir,
    isRoot: interfaces.of(module).isRoot,
    addedInputs: inputs.added,
    removedInputs: inputs.dropsGroupName && inputs.groupName ? [inputs.groupName] : [],
    imports: adopted.filter(({labels}) => labels[0] === 'azapi_resource').map(addressOfBlock),
    droppedAttributes: Object.fromEntries(
      attributes.map(([{candidate}, names]) => [blockIdOf(candidate.resource), names]),
    ),
  }
}

function matters({addedInputs, removedInputs, imports, droppedAttributes}: InterfaceChange): boolean {
  return addedInputs.length + removedInputs.length + imports.length + Object.keys(droppedAttributes).length > 0
}
