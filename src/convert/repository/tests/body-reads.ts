import {type Entry, isFold} from '../../../catalog/entry.js'
import {parseMapping} from '../../../catalog/mapping.js'
import type {Module} from '../../../config/module-tree.js'
import type {Expression, SplatStep} from '../../../hcl/syntax.js'
import {asTraversal, childrenOf, stepName} from '../../../hcl/walk.js'
import {nameReadBy} from '../../analysis/reads.js'
import {argumentOf} from '../../draft/block.js'
import {attribute, constantOf, memberOf, sameText, unwrapped, variable} from '../../term/build.js'

/** Where a body holds an argument, found by reading the entry's mapping backwards. */
export interface BodyRead {
  readonly steps: readonly SplatStep[]
  /** Set for a switch: what the body holds while it is on. */
  readonly whenOn?: Expression
  /** The steps into the argument that are still to be taken. */
  readonly rest: readonly SplatStep[]
}

/** Functions whose value is their first argument, wherever the code sets that. */
const TRANSPARENT = new Set(['coalesce', 'exact', 'kept', 'live', 'optional'])

/** Undefined where the body holds something worked out from the argument, or does not hold it. */
export function bodyReadOf(entry: Entry, name: string, steps: readonly SplatStep[]): BodyRead | undefined {
  if (isFold(entry) || entry.body === undefined) return undefined
  return within(parseMapping(entry.body), variable(name), steps, entry.locals ?? {})
}

function within(
  mapping: Expression,
  wanted: Expression,
  rest: readonly SplatStep[],
  locals: Readonly<Record<string, string>>,
): BodyRead | undefined {
  const node = unwrapped(mapping)
  const inside = (child: Expression | undefined): BodyRead | undefined => child && within(child, wanted, rest, locals)
  const under = (step: SplatStep, read: BodyRead | undefined): BodyRead | undefined =>
    read && {...read, steps: [step, ...read.steps]}
  // `block[0].name` is `name` of the loop's element.
  const inElement = (loop: Expression | undefined): BodyRead | undefined => {
    const name = rest[0]?.kind === 'index' ? stepName(rest[1]) : undefined
    if (loop?.kind !== 'for' || loop.key || loop.condition || !name || !sameText(loop.collection, wanted)) {
      return undefined
    }
    return within(loop.value, attribute(variable(loop.valueName), name), rest.slice(2), locals)
  }

  if (sameText(node, wanted)) return {steps: [], rest}
  switch (node.kind) {
    case 'variable':
      return Object.hasOwn(locals, node.name) ? inside(parseMapping(locals[node.name] ?? 'null')) : undefined
    case 'object':
      return node.items
        .map(({key, value}) => under({kind: 'attribute', name: String(constantOf(key))}, inside(value)))
        .find(Boolean)
    case 'for':
      return rest[0] && under(rest[0], inElement(node))
    case 'conditional':
      return sameText(node.condition, wanted) && node.then.kind === 'literal' && node.then.value !== null
        ? {steps: [], whenOn: node.then, rest}
        : undefined
    case 'call':
      if (node.name === 'merge') return node.args.map(inside).find(Boolean)
      if (node.name === 'one') return inElement(node.args[0])
      if (node.name === 'ref') return under({kind: 'attribute', name: 'id'}, inside(node.args[0]))
      return TRANSPARENT.has(node.name) ? inside(node.args[0]) : undefined
    default:
      return undefined
  }
}

/** Whether a body has a key at these steps whatever its inputs are. */
export function alwaysHolds(body: Expression | undefined, steps: readonly SplatStep[], module: Module): boolean {
  const [step, ...rest] = steps
  if (!body || !step) return body !== undefined
  const node = unwrapped(body)
  if (node.kind === 'object') return alwaysHolds(memberOf(node, stepName(step) ?? ''), rest, module)
  if (node.kind === 'call' && (node.name === 'merge' || (node.name === 'try' && node.args.length === 1))) {
    return node.args.some((arg) => alwaysHolds(arg, steps, module))
  }
  // A steady body is the first of a list, as in `try([body, …])[0]`.
  if (node.kind === 'index' && node.target.kind === 'call' && constantOf(node.key) === 0) {
    const [list] = node.target.name === 'try' && node.target.args.length === 1 ? node.target.args : []
    return list?.kind === 'tuple' && alwaysHolds(childrenOf(list)[0], steps, module)
  }
  const read = asTraversal(node)
  const guard = read?.root === 'terraform_data' ? module.resources.get(nameReadBy(read)) : undefined
  const input = read?.steps.findIndex((one, at) => at > 0 && stepName(one) === 'input') ?? -1
  if (!read || !guard || input < 0) return false
  return alwaysHolds(argumentOf(guard.block, 'input'), [...read.steps.slice(input + 1), ...steps], module)
}
