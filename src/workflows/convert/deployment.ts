import {Evaluation} from '../../config/evaluate/evaluation.js'
import type {ModuleSurroundings} from '../../config/evaluate/module-instance.js'
import {readRootVariables} from '../../config/evaluate/root-variables.js'
import {toJson, UNKNOWN} from '../../config/evaluate/value.js'
import {type Module, type ModuleTree, nodeAt, type ResourceDeclaration} from '../../config/module-tree.js'
import type {Deployment} from '../../convert/settings.js'
import type {Expression} from '../../hcl/syntax.js'
import {formatAddress, type ResourceAddress} from '../../model/address.js'
import {type ArmId, armKey} from '../../model/arm-id.js'
import {append} from '../../model/collections/multimap.js'
import {AzshiftError} from '../../model/diagnostic.js'
import type {Json} from '../../model/json/json.js'
import {isSecretName} from '../../plan/secrets.js'
import {awaitsAction} from '../../route/reasons.js'
import {routeOf} from '../../route/route.js'
import type {RouteOptions, Routing} from '../../route/routing.js'
import {SensitiveIds} from '../../route/sensitive-ids.js'
import type {State, StateInstance} from '../../state/state.js'
import {type Acceptances, readAcceptances} from '../root/acceptances.js'
import type {Root} from '../root/root.js'

export interface OpenedRoot {
  readonly root: Root
  readonly tree: ModuleTree
  readonly state: State | undefined
}

export interface Deployed {
  readonly instance: StateInstance
  readonly routing: Routing
  readonly evaluation: Evaluation
  /** Knows no state and no secret variable. A secret can be cut up on its way, so no later check would know it. */
  readonly discreet: Evaluation
  /** Whether an id may not be written into an import. */
  readonly withholds: (id: ArmId | undefined) => boolean
  readonly root: Root
  /** What its root has accepted. */
  readonly acceptances: Acceptances
}

const SENSITIVE_IMPORT =
  'It needs an import, whose id would hold a sensitive value. --sensitive-ids writes that all the same.'

/** The instances of each block, over all of the roots' states. */
export class DeployedBlocks implements Deployment {
  readonly #byBlock = new Map<string, Deployed[]>()
  readonly #ownerBlocks = new Map<string, string[]>()
  readonly #declarations = new Map<string, ResourceDeclaration>()
  readonly #runs = new Map<string, ModuleSurroundings[]>()

  private constructor(private readonly options: RouteOptions) {}

  static async of(roots: readonly OpenedRoot[], options: RouteOptions): Promise<DeployedBlocks> {
    const blocks = new DeployedBlocks(options)
    for (const opened of roots) await blocks.#add(opened)
    return blocks
  }

  instancesOf(resource: ResourceDeclaration, module: Module): readonly Deployed[] {
    return this.#byBlock.get(blockKey(module, resource)) ?? []
  }

  obstacleTo: Deployment['obstacleTo'] = (resource, module) => {
    const kept = this.instancesOf(resource, module).find(({routing}) => routing.route === 'keep')
    const code = kept && awaitsAction(kept.routing.code) ? 'state' : 'unsupported'
    if (kept) return {code, reason: `${formatAddress(kept.instance.address)}: ${kept.routing.reason}`}
    const isWithheld = this.instancesOf(resource, module).some(({routing: {route, armId, children}, withholds}) =>
      [...children, ...(route === 'import' ? [armId] : [])].some(withholds),
    )
    return isWithheld ? {code: 'secret', reason: SENSITIVE_IMPORT} : undefined
  }

  needsImport: Deployment['needsImport'] = (resource, module) =>
    this.options.strategy === 'import' ||
    this.options.crossTypeMoves === false ||
    this.instancesOf(resource, module).some(({routing}) => routing.route === 'import')

  mayImport: Deployment['mayImport'] = (resource, module) =>
    this.options.strategy !== 'moved' &&
    this.instancesOf(resource, module).length > 0 &&
    !this.instancesOf(resource, module).some(({routing, withholds}) => withholds(routing.armId))

  ownersOf: Deployment['ownersOf'] = (resource, module) =>
    this.instancesOf(resource, module)
      .flatMap(({routing}) => this.#ownerBlocks.get(armKey(routing.armId?.text ?? '')) ?? [])
      .flatMap((key) => this.#declarations.get(key) ?? [])

  valuesIn: Deployment['valuesIn'] = (resource, module) => (expression, purpose) => {
    const values = this.instancesOf(resource, module).map(({instance, evaluation, discreet}) =>
      jsonIn(purpose === 'to-write' ? discreet : evaluation, instance.address, expression),
    )
    return values.filter((value) => value !== undefined)
  }

  runsOf: Deployment['runsOf'] = ({dir}) => this.#runs.get(dir)

  async #add({root, tree, state}: OpenedRoot): Promise<void> {
    for (const {module} of tree.nodes) {
      for (const resource of module.resources.values()) {
        if (!this.#declarations.has(blockKey(module, resource))) {
          this.#declarations.set(blockKey(module, resource), resource)
        }
      }
    }
    const acceptances = await readAcceptances(root.dir, root.options)
    if (!state) {
      // Converting needs no variables, so a file of them that cannot be read is left for a plan to report.
      const variables = await readRootVariables(tree.root.module, root.options).catch((error: unknown) => {
        if (!(error instanceof AzshiftError)) throw error
        return new Map([...tree.root.module.variables.keys()].map((name) => [name, UNKNOWN]))
      })
      return append(this.#runs, tree.root.module.dir, {variables, workspace: 'default'})
    }
    const current = state.instances.filter(({status}) => status !== 'deposed')
    const stored = new Map(current.map(({address, attributes}) => [formatAddress(address), attributes]))
    const variables = await readRootVariables(tree.root.module, root.options)
    const workspace = await root.workspace()
    const evaluation = new Evaluation(tree, {variables, workspace, stored: (at) => stored.get(formatAddress(at))})
    append(this.#runs, tree.root.module.dir, evaluation.surroundings)
    const discreet = new Evaluation(tree, {
      variables: new Map([...variables].map(([name, value]) => [name, isSecretName(name) ? UNKNOWN : value])),
      workspace,
    })
    const withholds: Deployed['withholds'] = (id) =>
      !root.options.sensitiveIds && id !== undefined && SensitiveIds.of(state).holds(id.text)
    for (const instance of current) {
      const module = nodeAt(tree, instance.address.module)?.module
      const routing = module && routeOf(instance, {...this.options, state})
      if (!module || !routing) continue
      const key = blockKey(module, instance.address)
      append(this.#byBlock, key, {instance, routing, evaluation, discreet, withholds, root, acceptances})
      if (routing.armId && routing.route !== 'fold' && routing.route !== 'keep') {
        append(this.#ownerBlocks, armKey(routing.armId.text), key)
      }
    }
  }
}

/** Each tree has its own copy of a shared module, so a block goes by its folder and name. */
function blockKey({dir}: Module, {mode, type, name}: Pick<ResourceDeclaration, 'mode' | 'name' | 'type'>): string {
  return `${dir} ${mode} ${type}.${name}`
}

/** What an expression gives in one instance. Undefined where that is not known. */
export function jsonIn(evaluation: Evaluation, address: ResourceAddress, expression: Expression): Json | undefined {
  const value = evaluation.instanceAt(address)?.evaluate(expression)
  return value === undefined ? undefined : toJson(value)
}
