import {printExpression} from '../../../hcl/print.js'
import type {Expression, ExpressionOf, SplatStep} from '../../../hcl/syntax.js'
import {commentsIn} from '../../../hcl/tokens.js'
import {asTraversal, mapChildren, stepName, templateLoops, type Traversal, traversalsIn} from '../../../hcl/walk.js'
import {nameReadBy} from '../../analysis/reads.js'
import {type BlockName, referenceToBlock} from '../../draft/azapi-block.js'
import type {ResourceReference} from '../../draft/candidate.js'
import type {Conversion} from '../../draft/conversion.js'
import {EACH_KEY, EACH_VALUE, instanceOf} from '../../draft/repetition.js'
import {
  call,
  flattened,
  freshName,
  isBuilt,
  literal,
  mentions,
  NULL,
  sameText,
  variable,
  withSteps,
} from '../../term/build.js'
import {withLoopNames} from '../../term/substitute.js'
import {InstanceReads, type ReferenceContext} from './instance-reads.js'
import {forEachInstance, type Instance} from './instances.js'
import {withPlainLoopNames} from './loop-names.js'
import {type Site, without} from './site.js'

const NO_KEY = '__no_key'

/** Rewrites references to a module's converted resources. One with no equivalent is refused in that resource's journal. */
export class References {
  readonly #reads: InstanceReads

  constructor(private readonly context: ReferenceContext) {
    this.#reads = new InstanceReads(context, (expression, site) => this.rewrite(expression, site))
  }

  get dropped(): InstanceReads['dropped'] {
    return this.#reads.dropped
  }

  rewrite(expression: Expression, site: Site): Expression {
    if (expression.kind === 'literal') return expression
    const traversal = asTraversal(expression)
    if (traversal) return this.#traversal(traversal, site)
    const renamed = withPlainLoopNames(expression)
    if (renamed !== expression) {
      const result = this.rewrite(renamed, site)
      return sameText(result, renamed) ? expression : result
    }
    if (expression.kind === 'for') return this.#loop(expression, site)
    if (expression.kind === 'template' && isBuilt(expression)) {
      return flattened(mapChildren(expression, (child) => this.rewrite(child, {...site, isLocation: false})))
    }
    if (expression.kind === 'template') return this.#template(expression, site)
    const projected = this.#projection(expression, site)
    if (projected) return projected
    const counted = expression.kind === 'call' && ['keys', 'length'].includes(expression.name)
    const inTry = site.inTry || catchesErrors(expression)
    return mapChildren(expression, (child, bound) => {
      const isLocation =
        site.isLocation &&
        (expression.kind === 'conditional' ? child !== expression.condition : expression.kind === 'parentheses')
      return (
        (counted && this.collection(child, site)?.object) ||
        this.rewrite(child, {...without(site, bound), inTry, isLocation})
      )
    })
  }

  /** The new block, if the expression is all instances of a converted resource and may refer to it. */
  collection(expression: Expression, site: Site): (Instance & {object: Expression}) | undefined {
    const conversion = this.#conversionOfAll(expression)
    const traversal = asTraversal(expression)
    if (!conversion?.target || !traversal || site.dependents?.has(traversal)) return undefined
    site.dependents?.follow(traversal)
    return {conversion, object: referenceToBlock(conversion.target), key: undefined}
  }

  /** Rewrites a block's `for_each`, and gives the site for the rest of the block. */
  forEach(expression: Expression, site: Site): [Expression, Site] {
    const {conversion, object} = this.collection(expression, site) ?? {}
    if (!conversion || !object) return [this.rewrite(expression, site), site]
    return [
      object,
      {...site, aliases: new Map(site.aliases).set('each', {conversion, object: EACH_VALUE, key: EACH_KEY})},
    ]
  }

  #loop(loop: ExpressionOf<'for'>, site: Site): Expression {
    const inner = {...without(site, [loop.valueName, loop.keyName ?? '']), isLocation: false}
    const plainly = (): Expression =>
      mapChildren(loop, (child, bound) => this.rewrite(child, bound.length > 0 ? inner : site))
    const all = this.collection(loop.collection, site)
    if (!all) return plainly()

    const keyName = loop.keyName ?? freshName('key', (name) => name === loop.valueName || mentions(loop, name))
    const instance = {conversion: all.conversion, object: variable(loop.valueName), key: variable(keyName)}
    const aliased = {...inner, aliases: new Map(inner.aliases).set(loop.valueName, instance)}
    const result = mapChildren(loop, (child, bound) => (bound.length > 0 ? this.rewrite(child, aliased) : all.object))
    if (loop.keyName !== undefined || !mentions(result, keyName)) return result
    return commentsIn(printExpression(loop)).length > 0 ? plainly() : withLoopNames(result, keyName, loop.valueName)
  }

  /** A `%{ for }` cannot be given a key that it lacks, so then its collection is rebuilt instead. */
  #template(template: ExpressionOf<'template'>, site: Site, usesAliases = true): Expression {
    const loops = templateLoops(usesAliases ? template.parts : [])
    const instances = new Map<string, Instance | undefined>()
    const result = mapChildren(template, (child, bound) => {
      const own = bound.flatMap((name) =>
        [instances.get(name) ?? []].flat().map((instance) => [name, instance] as const),
      )
      const inner = {...site, aliases: new Map([...(without(site, bound).aliases ?? []), ...own]), isLocation: false}
      const loop = loops.get(child)
      const all = loop && this.collection(child, inner)
      if (loop) {
        instances.set(
          loop.valueName,
          all && {...all, object: variable(loop.valueName), key: variable(loop.keyName ?? NO_KEY)},
        )
      }
      return all?.object ?? this.rewrite(child, inner)
    })
    return loops.size > 0 && mentions(result, NO_KEY) ? this.#template(template, site, false) : result
  }

  /** `one(all).name` and `values(all)[*].name` need only that attribute of each instance. */
  #projection(expression: Expression, site: Site): Expression | undefined {
    if (expression.kind === 'splat') {
      const collection = this.#allInstancesIn('values', expression.target)
      if (!collection) return undefined
      const valueName = freshName('instance', (name) => mentions(expression, name))
      const value = withSteps(variable(valueName), expression.steps)
      return this.rewrite({kind: 'for', valueName, collection, value}, site)
    }
    if (expression.kind !== 'attribute') return undefined
    const target = this.#allInstancesIn('one', expression.target)
    const list = target && this.rewrite({kind: 'splat', target, steps: [expression]}, site)
    // Reading an attribute of no instance fails, which `try` may count on.
    return list && (site.inTry ? instanceOf(list, literal(0)) : call('one', list))
  }

  /** The argument of a call to this function, if it is all instances of a converted resource. */
  #allInstancesIn(name: string, expression: Expression): Expression | undefined {
    const [argument] = expression.kind === 'call' && expression.name === name ? expression.args : []
    return argument && this.#conversionOfAll(argument) && argument
  }

  #conversionOfAll(expression: Expression): Conversion | undefined {
    const found = this.context.find(expression, this.context.scope.module)
    const isAll = found && !found.isInstance && found.steps.length === 0
    return isAll ? this.context.conversions.get(found.resource) : undefined
  }

  #traversal(traversal: Traversal, site: Site): Expression {
    const {root, steps, expression} = traversal
    const alias = root === 'each' && stepName(steps[0]) !== 'value' ? undefined : site.aliases?.get(root)
    if (alias) {
      const value = this.#reads.read(alias, this.#steps(steps.slice(root === 'each' ? 1 : 0), site), site)
      return sameText(expression, value) ? expression : value
    }

    const found = this.context.find(expression, this.context.scope.module)
    const conversion = found && this.context.conversions.get(found.resource)
    const isBarred = site.dependents?.has(traversal) ?? false
    if (!found || !conversion) return isBarred ? this.#inlined(traversal, site) : this.#untouched(traversal, site)
    if (!isBarred) site.dependents?.follow(traversal)
    return this.#converted(found, conversion, isBarred ? undefined : conversion.target, site)
  }

  /** With no `target` to refer to, the old block's arguments stand in for it. */
  #converted(found: ResourceReference, conversion: Conversion, target: BlockName | undefined, site: Site): Expression {
    const rest = this.#steps(found.steps, site)
    const rewriteRepetition = target
      ? undefined
      : (inner: Expression) => this.rewrite(inner, {dependents: site.dependents})
    const collect = (steps: readonly SplatStep[]): Expression => {
      const collecting = {conversion, rewriteRepetition, around: [withSteps(NULL, steps)]}
      return forEachInstance(collecting, (instance) => this.#reads.read(instance, steps, site))
    }
    if (!found.isInstance) {
      const isSplat = conversion.repetition.kind === 'count' && rest.length > 0
      return isSplat ? collect(rest.slice(1)) : withSteps(collect([]), rest)
    }

    const key = found.key && this.rewrite(found.key, {...site, isLocation: false})
    const object = target && instanceOf(referenceToBlock(target), key)
    const value = this.#reads.read({conversion, object, key}, rest, site)
    // In `try`, a key that no instance has must still fail.
    const failsWithNoInstance = (): boolean => stepName(rest[0]) !== undefined && refersTo(value, target)
    return key && site.inTry && !failsWithNoInstance() ? instanceOf(collect(rest), key) : value
  }

  #untouched(traversal: Traversal, site: Site): Expression {
    site.dependents?.follow(traversal)
    const keysOnly = (node: Expression): Expression =>
      mapChildren(node, (child) =>
        'target' in node && child === node.target ? keysOnly(child) : this.rewrite(child, {...site, isLocation: false}),
      )
    return keysOnly(traversal.expression)
  }

  /** A local that leads back to the block is replaced by its definition, in which that can be undone. */
  #inlined({root, steps, expression}: Traversal, site: Site): Expression {
    const definition = root === 'local' ? this.context.scope.inlinable(stepName(steps[0]) ?? '') : undefined
    if (definition) {
      return withSteps(this.rewrite(definition, {dependents: site.dependents}), this.#steps(steps.slice(1), site))
    }
    const owner = site.dependents && this.context.conversions.get(site.dependents.resource)
    return (
      owner?.journal.refuse({
        code: 'cycle',
        reason: `An association of it reads ${printExpression(expression)}, which depends on it in turn.`,
      }) ?? expression
    )
  }

  #steps(steps: readonly SplatStep[], site: Site): SplatStep[] {
    return steps.map((step) =>
      step.kind === 'index' ? {...step, key: this.rewrite(step.key, {...site, isLocation: false})} : step,
    )
  }
}

function refersTo(value: Expression, block: BlockName | undefined): boolean {
  const name = block && printExpression(referenceToBlock(block))
  return traversalsIn(value).some((read) => nameReadBy(read) === name)
}

/** A `try` with nothing to fall back on catches none. */
function catchesErrors(node: Expression): boolean {
  return node.kind === 'call' && (node.name === 'can' || (node.name === 'try' && node.args.length > 1))
}
