import type {Module, ResourceDeclaration} from '../../../config/module-tree.js'
import {attributeOf, type Block, blocksOf, type Expression, type SplatStep} from '../../../hcl/syntax.js'
import {stepName, traversalsIn} from '../../../hcl/walk.js'
import type {Flow} from '../../analysis/flow.js'
import {nameReadBy} from '../../analysis/reads.js'
import {SELF} from '../../draft/azapi-block.js'
import {addressOfBlock, argumentOf} from '../../draft/block.js'
import {attributeReference, type ResourceReference} from '../../draft/candidate.js'
import type {Conversion} from '../../draft/conversion.js'
import {bindingsAt} from '../../draft/repetition.js'
import {region} from '../../mapping/functions.js'
import {attribute, constantOf, NULL, sameText, tuple, variable, withSteps} from '../../term/build.js'
import type {ModuleScope} from '../../term/module-scope.js'
import {bindingsOf, rebound, substitute} from '../../term/substitute.js'
import type {AttributeOptions, Attributes} from './attributes.js'
import type {Instance} from './instances.js'
import type {Site} from './site.js'

export interface ReferenceContext {
  readonly scope: ModuleScope
  readonly flow: Pick<Flow, 'wholeUseOf'>
  readonly allowsSecrets: boolean
  /** The tree has a root, whose state holds every attribute of the objects in its outputs. */
  readonly holdsOutputs: boolean
  readonly conversions: ReadonlyMap<ResourceDeclaration, Conversion>
  readonly bodies: ReadonlyMap<Conversion, Expression | undefined>
  isConsumed(resource: ResourceDeclaration, attribute: string): boolean
  /** The block that a reference names, if it is of the kind that is being converted. */
  find(expression: Expression, module: Module): ResourceReference | undefined
  attributesOf(conversion: Conversion, options: AttributeOptions, site: Site): AttributeReader
}

export type AttributeReader = Pick<Attributes, 'available' | 'object' | 'read'>

const KEY = variable('__key')

type Whole = Expression & {readonly wholeOf?: Conversion}

/** The resource that an object stands for, if it was rebuilt with all of azurerm's attributes. */
export const wholeOf = (node: Whole): Conversion | undefined => node.wholeOf

/** What a read of one converted instance becomes, be it of an attribute or of the whole object. */
export class InstanceReads {
  /** The attributes that whole objects no longer have. */
  readonly dropped = new Map<Conversion, readonly string[]>()

  constructor(
    private readonly context: ReferenceContext,
    private readonly rewrite: (expression: Expression, site: Site) => Expression,
  ) {}

  read(instance: Instance, steps: readonly SplatStep[], site: Site): Expression {
    const {conversion, object, key = NULL} = instance
    const [first, ...rest] = steps
    if (first?.kind === 'splat') return tuple([this.read(instance, rest, site)])

    const options: AttributeOptions = {
      allowsSecrets: this.context.allowsSecrets,
      body: object && this.context.bodies.get(conversion),
      takesLocationAsTyped: site.isLocation || this.#hasPlainLocation(conversion),
      withoutReference: !object,
      isOwn: object !== undefined && sameText(object, variable('self')),
      isConsumed: (name) => !site.isRootOutput && this.context.isConsumed(conversion.candidate.resource, name),
    }
    const attributes = this.context.attributesOf(conversion, options, site)
    // The steps are already rewritten, so they pass through the rewriting below as placeholders.
    const keys = new Map<string, Expression>()
    const held = rest.map((step) => {
      if (step.kind !== 'index' || constantOf(step.key) !== undefined) return step
      keys.set(`__step${keys.size}`, step.key)
      return {...step, key: variable(`__step${keys.size - 1}`)}
    })
    const name = stepName(first)
    const own = name ? attributes.read(name, held) : this.#whole(conversion, attributes, object)
    const outside = this.rewrite(substitute(own, bindingsOf(bindingsAt(conversion.repetition, KEY))), {
      dependents: site.dependents,
    })
    const value = substitute(outside, rebound(keys, {__key: key, __self: object ?? NULL}))
    return name ? value : withSteps(value, steps)
  }

  /** As few attributes as its readers need, and the new block itself if that has them under the same names. */
  #whole(conversion: Conversion, attributes: AttributeReader, object: Expression | undefined): Expression {
    const {resource, fields} = conversion.candidate
    const {reads, escapes, opaque} = this.context.flow.wholeUseOf(resource)
    const read = [...new Set(['id', ...reads])].filter((name) => fields.has(name))
    if (!escapes && !opaque) {
      const isSame = object && read.every((name) => sameText(attributes.read(name, []), attribute(SELF, name)))
      return isSame ? SELF : attributes.object(read.sort())
    }
    const isCostly = (name: string): boolean =>
      !opaque && !this.context.holdsOutputs && needsFurtherLookup(attributes.read(name, []), conversion)
    const names = new Set([...attributes.available().filter((name) => !isCostly(name)), ...read])
    const dropped = [...fields.keys()].filter((name) => !names.has(name))
    if (opaque && dropped.length > 0) {
      return conversion.journal.refuse({
        code: 'attribute',
        reason: `It is passed whole to code that may read any attribute, and azapi has no ${dropped.join(', ')}.`,
      })
    }
    this.dropped.set(conversion, dropped)
    // With nothing else missing, azurerm's unset `timeouts` is all that would tell the two objects apart.
    const isExact = dropped.length === 0 && blocksOf(resource.block, 'timeouts').length === 0
    const whole: Whole = {
      ...attributes.object([...names, ...(isExact ? ['timeouts'] : [])].sort()),
      wholeOf: conversion,
    }
    return whole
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

/** Whether a value takes a data block other than one that reads the resource itself. */
function needsFurtherLookup(value: Expression, {target, lookups}: Conversion): boolean {
  const isOfItself = (lookup: Block): boolean =>
    lookup.labels[0] === 'azapi_resource' &&
    traversalsIn(argumentOf(lookup, 'resource_id') ?? NULL).map(nameReadBy)[0] === `${target?.type}.${target?.label}`
  const further = new Set(lookups().flatMap((lookup) => (isOfItself(lookup) ? [] : addressOfBlock(lookup))))
  return traversalsIn(value).some((read) => further.has(nameReadBy(read)))
}
