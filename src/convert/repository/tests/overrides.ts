import {isFold} from '../../../catalog/entry.js'
import {textOf} from '../../../config/declarations.js'
import {blockIdOf, type Module} from '../../../config/module-tree.js'
import {printExpression} from '../../../hcl/print.js'
import type {Block, Expression, ObjectItem, SplatStep} from '../../../hcl/syntax.js'
import {asTraversal, expressionsIn, stepName, traversalsIn} from '../../../hcl/walk.js'
import {nodesFrom} from '../../analysis/nodes.js'
import {nameReadBy} from '../../analysis/reads.js'
import {addressOfBlock, argumentOf, newArgument, newBlock, withArgument} from '../../draft/block.js'
import {instanceOf, repetitionOf} from '../../draft/repetition.js'
import {attribute, isEmpty, literal, NULL, reference, variable, withSteps} from '../../term/build.js'
import {ModuleReads} from './module-reads.js'
import {
  type ComputedRead,
  computedReads,
  idOf,
  type Mocked,
  type MockedValue,
  nestedValues,
  pathOf,
  standInsFor,
  stepsIntoInstance,
} from './stand-ins.js'
import type {Successor, TestSubject} from './subject.js'
import {type Timing, Timings} from './timing.js'

/** A block, or one instance of it, as an override names it. */
interface Target {
  readonly successor: Successor
  /** With their keys. */
  readonly calls: readonly SplatStep[]
  readonly key: Expression | undefined
}

const named = (...names: string[]): SplatStep[] => names.map((name) => ({kind: 'attribute', name}))
const wholly = (successor: Successor): Target => ({
  successor,
  calls: successor.calls.flatMap((call) => named('module', call)),
  key: undefined,
})

export const isOverride = ({type}: Block): boolean => type === 'override_resource' || type === 'override_data'
export const targetTextOf = (override: Block): string => printExpression(argumentOf(override, 'target') ?? NULL)

/** The block of the subject, as it will be, that an override names. */
export function blockAt({node}: TestSubject, override: Block): {block: Block; module: Module} | undefined {
  const target = targetTextOf(override).replaceAll(/\[[^\]]*\]/g, '')
  for (const {module, path} of nodesFrom(node)) {
    const prefix = path
      .slice(node.path.length)
      .map((call) => `module.${call}.`)
      .join('')
    const block = target.startsWith(prefix) && module.resources.get(target.slice(prefix.length))?.block
    if (block) return {block, module}
  }
  return undefined
}

/** Writes the overrides that one subject's new blocks need. */
export class Overrides {
  /** The mocked attributes that something reads, and that have no one place in the new blocks. */
  readonly lost: {readonly mock: Block; readonly name: string}[] = []
  readonly #reads = new Map<Module, Map<string, ComputedRead[]>>()

  constructor(
    private readonly subject: TestSubject,
    /** Those of the subject's runs, rewritten. */
    private readonly assertions: readonly Expression[],
    /** The id of a resource group, for the ids that are made up. */
    private readonly group: string,
  ) {}

  /**
   * What takes the place of an override, or of a type's mock. Undefined if it is for no converted block. Under a
   * provider that is real, every new block is overridden, since none of them was to reach Azure.
   */
  translate(mock: Block, isReal: boolean): Block[] | undefined {
    const targets = isOverride(mock) ? this.#targetOf(mock) : this.#ofType(mock)
    return targets.length === 0 ? undefined : targets.flatMap((target) => this.#blocksFor(target, mock, isReal))
  }

  /** For the blocks whose computed values a run reads, if it knows values this late. With `isReal`, for all. */
  standIns(knows: Timing, isReal: boolean): Block[] {
    const isRead = (block: Block, module: Module): boolean => {
      const timing = block.type === 'data' ? new Timings(module).ofLookup(block) : 'mock'
      return knows === 'apply' || timing === 'plan' || timing === knows
    }
    const ofSuccessors = this.subject.successors.flatMap((successor) =>
      successor.blocks.map((block) => ({
        ...mocked(block, successor),
        calls: wholly(successor).calls,
      })),
    )
    return [...ofSuccessors, ...this.#clients()].flatMap(({calls, ...one}) => {
      const {block, module} = one
      const values = isRead(block, module) ? standInsFor(one, this.#readsIn(module), this.group) : []
      return values.length > 0 || isReal ? [override(block, calls, undefined, values)] : []
    })
  }

  /** Its own values for a block of this subject that another subject's override would reach by its address. */
  shadow(foreign: Block): Block[] {
    const found = blockAt(this.subject, foreign)
    if (!found || found.block.labels[0] === 'azapi_client_config') return []
    const id = found.block.type === 'resource' ? [{path: ['id'], value: idOf(found, this.group)}] : []
    const own = override(found.block, [], undefined, [
      ...id,
      ...standInsFor(found, this.#readsIn(found.module), this.group),
    ])
    return [withArgument(own, 'target', argumentOf(foreign, 'target') ?? NULL)]
  }

  /** They belong to no one block. */
  #clients(): {block: Block; module: Module; calls: SplatStep[]}[] {
    const {node} = this.subject
    return nodesFrom(node).flatMap(({module, path}) => {
      const calls = path.slice(node.path.length).flatMap((call) => named('module', call))
      const draft = this.subject.successors.find((one) => one.module === module)?.draft
      return [...module.resources].flatMap(([name, {type, block}]) =>
        type === 'azapi_client_config' && draft && !draft.module.resources.has(name) ? [{block, module, calls}] : [],
      )
    })
  }

  #targetOf(mock: Block): Target[] {
    const traversal = asTraversal(argumentOf(mock, 'target') ?? NULL)
    const steps = traversal ? [...named(traversal.root), ...traversal.steps] : []
    const names = steps.flatMap((step) => (step.kind === 'attribute' ? step.name : [])).join('.')
    const last = steps.at(-1)
    const key = last?.kind === 'index' ? last.key : undefined
    return this.subject.successors.flatMap((successor) => {
      const own = blockIdOf(successor.former)
      if (names !== [...successor.calls.map((call) => `module.${call}`), own].join('.')) return []
      return [{successor, key, calls: steps.slice(0, steps.length - own.split('.').length - (key ? 1 : 0))}]
    })
  }

  #ofType({type, labels}: Block): Target[] {
    const mode = {mock_data: 'data', mock_resource: 'managed'}[type]
    return this.subject.successors.filter(({former}) => former.mode === mode && former.type === labels[0]).map(wholly)
  }

  #blocksFor({successor, calls, key}: Target, mock: Block, isReal: boolean): Block[] {
    const {own, blocks, module} = successor
    const values = argumentOf(mock, isOverride(mock) ? 'values' : 'defaults')
    const given = (values?.kind === 'object' ? values.items : []).flatMap((item) => this.#placed(successor, item, mock))
    if (values && values.kind !== 'object') this.lost.push({mock, name: printExpression(values)})
    const during = argumentOf(mock, 'override_during')
    return blocks.flatMap((block) => {
      const mine = given.filter(({address}) => address === addressOfBlock(block))
      if (mine.length === 0 && !isReal) return []
      const isKeyed = block === own || mine.length > 0
      const id = block.type === 'resource' ? [{path: ['id'], value: idOf(mocked(block, successor), this.group)}] : []
      const all = [...mine, ...id, ...standInsFor(mocked(block, successor), this.#readsIn(module), this.group)]
      const made = override(block, calls, isKeyed ? key : undefined, all, during)
      return block === own ? {...made, comments: mock.comments} : made
    })
  }

  /** Where the new code reads what was this attribute. Nowhere if it is an argument, which no mock can set. */
  #placed(successor: Successor, {key, value}: ObjectItem, mock: Block): (MockedValue & {address: string})[] {
    const {former, draft, module, own} = successor
    const name = textOf(key)
    if (!own || argumentOf(former.block, name)) return []
    const address = addressOfBlock(own)
    if (name === 'identity' && own.type === 'resource') return [{address, path: [name], value}]

    const isRepeated = repetitionOf(former.block).kind !== 'single'
    const instance = instanceOf(reference(...blockIdOf(former).split('.')), isRepeated ? literal(0) : undefined)
    const read = new ModuleReads(draft, module).rewrite(attribute(instance, name))
    const places = traversalsIn(read ?? NULL).flatMap((one) => {
      const path = pathOf(stepsIntoInstance(one))
      return /^(data\.)?azapi_/.test(nameReadBy(one)) ? [{address: nameReadBy(one), path, value}] : []
    })
    const isRead = places.some((place) =>
      this.#readsIn(module)
        .get(place.address)
        ?.some(({path}) => place.path.every((step, at) => step === path[at])),
    )
    if (read && isCopy(read)) return isRead || name === 'id' ? places : []
    if (isRead && this.#wasRead(successor, name)) this.lost.push({mock, name})
    return []
  }

  #wasRead({draft}: Successor, name: string): boolean {
    const reads = draft.module.files.flatMap(expressionsIn).flatMap(traversalsIn)
    return reads.some(({steps}) => steps.some((step) => stepName(step) === name))
  }

  #readsIn(module: Module): Map<string, ComputedRead[]> {
    const asserted = module === this.subject.node.module ? this.assertions : []
    const values = (): Expression[] => [...module.files.flatMap(({blocks}) => blocks.flatMap(valuesIn)), ...asserted]
    const reads = this.#reads.get(module) ?? computedReads(values(), this.group)
    this.#reads.set(module, reads)
    return reads
  }
}

function mocked(block: Block, {own, module, replacement}: Successor): Mocked {
  const entry = block === own ? replacement?.conversion.candidate.entry : undefined
  return {block, module, armType: entry && !isFold(entry) ? entry.type : undefined}
}

function valuesIn(block: Block): Expression[] {
  if (block.type === 'moved' || block.type === 'removed') return []
  const own = block.attributes.filter(({name}) => name !== 'depends_on' && name !== 'replace_triggered_by')
  return [...own.map(({value}) => value), ...block.blocks.flatMap(valuesIn)]
}

/** Whether it gives a value of another block as it is. */
function isCopy(node: Expression): boolean {
  if (node.kind !== 'call') return asTraversal(node) !== undefined
  const values = node.args.filter((arg) => arg.kind !== 'literal' && !isEmpty(arg))
  return /^(coalesce|sensitive|to[a-z]+|try)$/.test(node.name) && values.every(isCopy)
}

function override(
  block: Block,
  calls: readonly SplatStep[],
  key: Expression | undefined,
  values: readonly MockedValue[],
  during?: Expression,
): Block {
  const [first, ...rest] = [...calls, ...named(...addressOfBlock(block).split('.'))]
  const target = instanceOf(withSteps(variable(stepName(first) ?? ''), rest), key)
  return newBlock(
    [block.type === 'data' ? 'override_data' : 'override_resource'],
    [
      newArgument('target', target),
      ...(during ? [newArgument('override_during', during)] : []),
      ...(values.length > 0 ? [newArgument('values', nestedValues(values))] : []),
    ],
  )
}
