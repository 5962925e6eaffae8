import type {ResourceDeclaration} from '../../config/module-tree.js'
import {printExpression} from '../../hcl/print.js'
import {attributeOf, blocksOf, type Expression, type ExpressionOf, type SplatStep} from '../../hcl/syntax.js'
import {commentsIn} from '../../hcl/tokens.js'
import {asTraversal, mapChildren, stepName, templateLoops, type Traversal, traversalsIn} from '../../hcl/walk.js'
import type {Dependents} from '../analysis/dependencies.js'
import type {Flow} from '../analysis/flow.js'
import {region} from '../mapping/functions.js'
import {referenceToBlock} from '../resource/azapi-block.js'
import {attributeReference, resourceReference} from '../resource/candidate.js'
import {type Conversion, SELF} from '../resource/conversion.js'
import {bindingsAt, EACH_KEY, EACH_VALUE, instanceOf} from '../resource/repetition.js'
import {concerning, Stays} from '../stays.js'
import {
  attribute,
  call,
  constantOf,
  flattened,
  freshName,
  literal,
  mentions,
  NULL,
  sameText,
  tuple,
  variable,
  withSteps,
} from '../term/build.js'
import type {ModuleScope} from '../term/module-scope.js'
import {rebound, substitute, withLoopNames} from '../term/substitute.js'
import {Attributes} from './attributes.js'
import {forEachInstance, type Instance} from './instances.js'

/** Where an expression stands. */
export interface Site {
  /** Names that stand for a converted instance: a loop's value, `each.value`, `self`. */
  readonly aliases?: ReadonlyMap<string, Instance>
  /** A missing instance must still fail here, since `try` or `can` acts on that. */
  readonly inTry?: boolean
  /** The value only becomes a resource's location. */
  readonly isLocation?: boolean
  /** Set inside a block that has taken in associations. */
  readonly dependents?: Dependents
}

export interface ReferenceContext {
  readonly scope: ModuleScope
  readonly flow: Flow
  readonly allowsSecrets: boolean
  readonly conversions: ReadonlyMap<ResourceDeclaration, Conversion>
  readonly bodies: ReadonlyMap<Conversion, Expression | undefined>
}

const KEY = variable('__key')
const NO_KEY = '__no_key'

/** Rewrites references to a module's converted resources. Throws Stays for one that has no equivalent. */
export class References {
  /** The inputs and data blocks that the rewritten expressions use, such as `var.name`. */
  readonly used = new Set<string>()
  /** The attributes that whole objects no longer have. */
  readonly dropped = new Map<Conversion, readonly string[]>()

  constructor(private readonly context: ReferenceContext) {}

  rewrite(expression: Expression, site: Site): Expression {
    const traversal = asTraversal(expression)
    if (traversal) return this.#traversal(traversal, site)
    if (expression.kind === 'for') return this.#loop(expression, site)
    if (expression.kind === 'template' && !expression.span && !expression.origin) {
      return flattened(mapChildren(expression, (child) => this.rewrite(child, {...site, isLocation: false})))
    }
    if (expression.kind === 'template') return this.#template(expression, site)
    const projected = this.#projection(expression, site)
    if (projected) return projected
    const counted = expression.kind === 'call' && ['keys', 'length'].includes(expression.name)
    const inTry = site.inTry || (expression.kind === 'call' && ['can', 'try'].includes(expression.name))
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
    const found = resourceReference(expression, this.context.scope.module)
    const conversion =
      found && !found.isInstance && found.steps.length === 0 ? this.context.conversions.get(found.resource) : undefined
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
    const source = expression.kind === 'attribute' || expression.kind === 'splat' ? expression.target : undefined
    const [collection] =
      source?.kind === 'call' && source.name === (expression.kind === 'splat' ? 'values' : 'one') ? source.args : []
    const found = collection && resourceReference(collection, this.context.scope.module)
    if (!found || found.isInstance || found.steps.length > 0 || !this.context.conversions.has(found.resource)) {
      return undefined
    }
    const steps: readonly SplatStep[] =
      expression.kind === 'splat' ? expression.steps : expression.kind === 'attribute' ? [expression] : []
    const valueName = freshName('instance', (name) => mentions(expression, name))
    const value = withSteps(variable(valueName), steps)
    const list = this.rewrite(
      expression.kind === 'splat'
        ? {kind: 'for', valueName, collection, value}
        : {kind: 'splat', target: collection, steps},
      site,
    )
    // Reading an attribute of no instance fails, which `try` may count on.
    return expression.kind === 'splat' ? list : site.inTry ? instanceOf(list, literal(0)) : call('one', list)
  }

  #traversal(traversal: Traversal, site: Site): Expression {
    const {root, steps, expression} = traversal
    const alias = root === 'each' && stepName(steps[0]) !== 'value' ? undefined : site.aliases?.get(root)
    if (alias) {
      return unlessSame(
        expression,
        this.#instance(alias, this.#steps(steps.slice(root === 'each' ? 1 : 0), site), site),
      )
    }

    const found = resourceReference(expression, this.context.scope.module)
    const conversion = found && this.context.conversions.get(found.resource)
    const isBarred = site.dependents?.has(traversal) ?? false
    if (!found || !conversion) return isBarred ? this.#inlined(traversal, site) : this.#untouched(traversal, site)
    if (!isBarred) site.dependents?.follow(traversal)

    const {target} = conversion
    const rest = this.#steps(found.steps, site)
    const rewriteRepetition =
      isBarred || !target ? (inner: Expression) => this.rewrite(inner, {dependents: site.dependents}) : undefined
    const collect = (read: readonly SplatStep[]): Expression =>
      forEachInstance({conversion, rewriteRepetition, around: [withSteps(NULL, read)]}, (instance) =>
        this.#instance(instance, read, site),
      )
    if (!found.isInstance) {
      return conversion.repetition.kind === 'count' && rest.length > 0
        ? collect(rest.slice(1))
        : withSteps(collect([]), rest)
    }

    const key = found.key && this.rewrite(found.key, {...site, isLocation: false})
    const object = target && !isBarred ? instanceOf(referenceToBlock(target), key) : undefined
    const value = this.#instance({conversion, object, key}, rest, site)
    const provesInstance =
      target &&
      object &&
      traversalsIn(value).some(({root, steps}) => root === target.type && stepName(steps[0]) === target.label)
    return key && site.inTry && (!provesInstance || stepName(rest[0]) === undefined)
      ? instanceOf(collect(rest), key)
      : value
  }

  #untouched({root, steps, expression}: Traversal, site: Site): Expression {
    const [first, second] = steps.map(stepName)
    if (root === 'var' || root === 'data') this.used.add(root === 'var' ? `var.${first}` : `data.${first}.${second}`)
    site.dependents?.follow({root, steps, expression})
    const keysOnly = (node: Expression): Expression =>
      mapChildren(node, (child) =>
        'target' in node && child === node.target ? keysOnly(child) : this.rewrite(child, {...site, isLocation: false}),
      )
    return keysOnly(expression)
  }

  /** A local that leads back to the block is replaced by its definition, in which that can be undone. */
  #inlined({root, steps, expression}: Traversal, site: Site): Expression {
    const definition = root === 'local' ? this.context.scope.local(stepName(steps[0]) ?? '') : undefined
    if (definition) {
      return withSteps(this.rewrite(definition, {dependents: site.dependents}), this.#steps(steps.slice(1), site))
    }
    throw new Stays('cycle', `An association of it reads ${printExpression(expression)}, which depends on it in turn.`)
  }

  #steps(steps: readonly SplatStep[], site: Site): SplatStep[] {
    return steps.map((step) =>
      step.kind === 'index' ? {...step, key: this.rewrite(step.key, {...site, isLocation: false})} : step,
    )
  }

  #instance(instance: Instance, steps: readonly SplatStep[], site: Site): Expression {
    const {conversion, object, key = NULL} = instance
    const [first, ...rest] = steps
    if (first?.kind === 'splat') return tuple([this.#instance(instance, rest, site)])

    const attributes = new Attributes(conversion, {
      allowsSecrets: this.context.allowsSecrets,
      body: object && this.context.bodies.get(conversion),
      takesLocationAsTyped: site.isLocation || this.#hasPlainLocation(conversion),
      withoutReference: !object,
    })
    // The steps are already rewritten, so they pass through the rewriting below as placeholders.
    const keys = new Map<string, Expression>()
    const held = rest.map((step) => {
      if (step.kind !== 'index' || constantOf(step.key) !== undefined) return step
      keys.set(`__step${keys.size}`, step.key)
      return {...step, key: variable(`__step${keys.size - 1}`)}
    })
    const name = stepName(first)
    const own = concerning(conversion.candidate.resource, () =>
      name ? attributes.read(name, held) : this.#whole(conversion, attributes, object),
    )
    const outside = this.rewrite(substitute(own, rebound(new Map(), bindingsAt(conversion.repetition, KEY))), {
      dependents: site.dependents,
    })
    const value = substitute(outside, rebound(keys, {__key: key, __self: object ?? NULL}))
    return name ? value : withSteps(value, steps)
  }

  /** As few attributes as its readers need, and the new block itself if that has them under the same names. */
  #whole(conversion: Conversion, attributes: Attributes, object: Expression | undefined): Expression {
    const {resource, fields} = conversion.candidate
    const {reads, escapes, opaque} = this.context.flow.wholeUseOf(resource)
    const read = [...new Set(['id', ...reads])].filter((name) => fields.has(name))
    if (!escapes && !opaque) {
      const isSame = object && read.every((name) => sameText(attributes.read(name, []), attribute(SELF, name)))
      return isSame ? SELF : attributes.object(read.sort())
    }
    const names = new Set([...attributes.available(), ...read])
    const dropped = [...fields.keys()].filter((name) => !names.has(name))
    if (opaque && dropped.length > 0) {
      throw new Stays(
        'attribute',
        `It is passed whole to code that may read any attribute, and azapi has no ${dropped.join(', ')}.`,
      )
    }
    this.dropped.set(conversion, dropped)
    // With nothing else missing, azurerm's unset `timeouts` is all that would tell the two objects apart.
    const isExact = dropped.length === 0 && blocksOf(resource.block, 'timeouts').length === 0
    return attributes.object([...names, ...(isExact ? ['timeouts'] : [])].sort())
  }

  /** Whether its location is typed as Azure spells it. */
  #hasPlainLocation({candidate}: Conversion): boolean {
    const {scope, conversions} = this.context
    const given = scope.definitionOf(attributeOf(candidate.resource.block, 'location')?.value ?? NULL)
    const source = attributeReference(given, scope.module, 'location')?.resource
    if (!source) return constantOf(given) !== undefined && constantOf(region(given)) === constantOf(given)
    const upstream = conversions.get(source)
    return upstream
      ? source !== candidate.resource && this.#hasPlainLocation(upstream)
      : source.type.startsWith('azurerm_')
  }
}

function without(site: Site, names: readonly string[]): Site {
  const shadows = names.some((name) => site.aliases?.has(name))
  return shadows
    ? {...site, aliases: new Map([...(site.aliases ?? [])].filter(([name]) => !names.includes(name)))}
    : site
}

const unlessSame = (old: Expression, fresh: Expression): Expression => (sameText(old, fresh) ? old : fresh)
