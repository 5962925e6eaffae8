// Code that was written for azapi 1, where a body and an output could be JSON text. The differences are those in the
// provider's 2.0 upgrade guide.
import {textOf} from '../../config/declarations.js'
import {blockIdOf, type Module, type ResourceDeclaration} from '../../config/module-tree.js'
import type {Block, Expression} from '../../hcl/syntax.js'
import {asTraversal, childrenOf, expressionsIn, mapChildren, stepName} from '../../hcl/walk.js'
import type {Estate} from '../analysis/estate.js'
import {addressOfBlock, argumentOf, mapValues, withArgument, withoutArgument} from '../draft/block.js'
import {call, isEmpty, isLiteral, unwrapped} from '../term/build.js'
import {ModuleScope, nameUnder} from '../term/module-scope.js'

/** Undefined where the code does not show it. */
type Form = 'object' | 'text' | undefined

const MAKES_TEXT = new Set(['file', 'format', 'jsonencode', 'replace', 'templatefile', 'trimspace'])
const MAKES_OBJECT = new Set(['jsondecode', 'merge', 'tomap', 'yamldecode', 'zipmap'])
const PAYLOADS = ['body', 'output']

/** Each argument that azapi 2 lacks or reads in another way, and what a person must do where it has an effect. */
const GONE: Readonly<Record<string, string | null>> = {
  default_naming_prefix: 'put default_naming_prefix into each name',
  default_naming_suffix: 'put default_naming_suffix into each name',
  enable_hcl_output_for_data_source: null,
  ignore_body_changes: 'move ignore_body_changes to lifecycle.ignore_changes',
  removing_special_chars: 'drop removing_special_chars, and give the name that Azure has',
}

const isAzapi = ({type, labels: [first = '']}: Block): boolean =>
  type === 'provider' ? first === 'azapi' : /^(data|resource)$/.test(type) && first.startsWith('azapi_')

function argumentTo(name: string, expression: Expression): Expression | undefined {
  const node = unwrapped(expression)
  return node.kind === 'call' && node.name === name && node.args.length === 1 && !node.spread ? node.args[0] : undefined
}

const isIdle = (value: Expression): boolean =>
  isLiteral(value, false) || isLiteral(value, null) || isLiteral(value, '') || isEmpty(value)

/** One module's use of azapi, taken to be for version 1. */
export class Azapi1Code {
  readonly #scope: ModuleScope

  constructor(private readonly module: Module) {
    this.#scope = new ModuleScope(module)
  }

  /** Whether azapi 2 would refuse it, whatever its constraint allows. */
  get isOnlyFor1(): boolean {
    const decodes = (node: Expression, block: Block): boolean =>
      !(node.kind === 'call' && /^(can|try)$/.test(node.name)) &&
      (this.#decoded(node, block) !== undefined || childrenOf(node).some((child) => decodes(child, block)))
    const resources = [...this.module.resources.values()].filter(({block}) => isAzapi(block))
    return (
      resources.some(({block}) => argumentOf(block, 'body') && this.#formOfBody(block) === 'text') ||
      (resources.length > 0 &&
        this.module.files.some(({blocks}) => blocks.some((one) => expressionsIn(one).some((it) => decodes(it, one)))))
    )
  }

  /** A top-level block with the same meaning under azapi 2. The same object if it needs no change. */
  upgraded(block: Block): Block {
    const read = mapValues(block, (value) => this.#withReads(value, block))
    return block.type === 'provider' || this.#declared(block) ? this.#withArguments(read) : read
  }

  /** What only a person can change in a top-level block. */
  chores(block: Block, estate: Estate): string[] {
    const unsure = expressionsIn(block).flatMap((value) => this.#unsureReads(value, block))
    const reads = unsure.map((read) => `read ${textOf(read)} as an object, and not as JSON text`)
    if (!isAzapi(block)) return reads
    const gone = block.attributes.flatMap(({name, value}) => (!isIdle(value) && GONE[name]) || [])
    const body = argumentOf(block, 'body') && !this.#formOfBody(block) ? ['make sure that body is an object'] : []
    const resource = this.#declared(block)
    const use = resource && this.#formOfPayload(resource) !== 'object' ? estate.flow.wholeUseOf(resource) : undefined
    const isReadAfar = use && (use.opaque || PAYLOADS.some((name) => use.reads.has(name)))
    const afar = isReadAfar ? ['read its body and output as objects wherever it is passed whole'] : []
    return [...gone, ...body, ...afar, ...reads]
  }

  #declared(block: Block): ResourceDeclaration | undefined {
    return isAzapi(block) ? this.module.resources.get(addressOfBlock(block)) : undefined
  }

  #withArguments(block: Block): Block {
    if (!isAzapi(block)) return block
    const gone = block.attributes.filter(({name}) => Object.hasOwn(GONE, name))
    const rest = gone.reduce((left, {name}) => withoutArgument(left, name), block)
    const body = argumentOf(block, 'body')
    if (!body || this.#formOfBody(this.#declared(block)?.block ?? block) !== 'text') return rest
    return withArgument(rest, 'body', argumentTo('jsonencode', body) ?? call('jsondecode', body))
  }

  #withReads(node: Expression, block: Block, isTarget = false): Expression {
    const decoded = this.#decoded(node, block)
    const inner = decoded ?? node
    const within = mapChildren(inner, (child) =>
      this.#withReads(child, block, 'target' in inner && child === inner.target),
    )
    const resource = decoded || isTarget || node.kind === 'splat' ? undefined : this.#payloadOf(node, block)
    return resource && this.#formOfPayload(resource) === 'text' ? call('jsonencode', within) : within
  }

  #unsureReads(node: Expression, block: Block, isTarget = false): Expression[] {
    if (this.#decoded(node, block)) return []
    const resource = this.#payloadOf(node, block)
    const form = resource && this.#formOfPayload(resource)
    if (resource && (node.kind === 'splat' ? form !== 'object' : !isTarget && !form)) return [node]
    return childrenOf(node).flatMap((child) =>
      this.#unsureReads(child, block, 'target' in node && child === node.target),
    )
  }

  /** The `x.output` of `jsondecode(x.output)`. */
  #decoded(node: Expression, block: Block): Expression | undefined {
    const text = node.kind === 'call' ? argumentTo('jsondecode', node) : undefined
    return text && text.kind !== 'splat' && this.#payloadOf(text, block) ? text : undefined
  }

  /** The azapi block whose whole body or output this is. */
  #payloadOf(node: Expression, block: Block): ResourceDeclaration | undefined {
    const {root = '', steps = []} = asTraversal(node) ?? {}
    if (!PAYLOADS.includes(stepName(steps.at(-1)) ?? '')) return undefined
    if (root === 'self') return steps.length === 1 ? this.#declared(block) : undefined
    const mode = root === 'data' ? 'data' : 'managed'
    const [type = '', name = '', ...rest] = [...(mode === 'data' ? [] : [root]), ...steps.map(stepName)]
    const resource = this.module.resources.get(blockIdOf({mode, type, name}))
    const keys = resource && (argumentOf(resource.block, 'count') ?? argumentOf(resource.block, 'for_each')) ? 1 : 0
    return resource && isAzapi(resource.block) && rest.length === keys + 1 ? resource : undefined
  }

  /** An output had the form of the body. A data source's hung on a setting of the provider, which may be out of sight. */
  #formOfPayload({mode, block}: ResourceDeclaration): Form {
    return mode === 'data' ? undefined : this.#formOfBody(block)
  }

  #formOfBody(block: Block): Form {
    const body = argumentOf(block, 'body')
    return body ? this.#formOf(body) : 'text'
  }

  #formOf(expression: Expression): Form {
    const node = this.#scope.definitionOf(expression)
    if (node.kind === 'object' || node.kind === 'for') return 'object'
    if (node.kind === 'template' || (node.kind === 'literal' && typeof node.value === 'string')) return 'text'
    if (node.kind === 'call') {
      if (MAKES_TEXT.has(node.name)) return 'text'
      return MAKES_OBJECT.has(node.name) ? 'object' : undefined
    }
    if (node.kind === 'conditional') {
      const form = this.#formOf(node.then)
      return form === this.#formOf(node.otherwise) ? form : undefined
    }
    const type = argumentOf(this.module.variables.get(nameUnder('var', node) ?? '')?.block, 'type')
    return type?.kind === 'call' && /^(map|object)$/.test(type.name) ? 'object' : undefined
  }
}
