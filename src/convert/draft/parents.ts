import {type Entry, isFold} from '../../catalog/entry.js'
import type {ResourceDeclaration} from '../../config/module-tree.js'
import {printExpression} from '../../hcl/print.js'
import {attributeOf, type Block, type Expression, stringArgument} from '../../hcl/syntax.js'
import {asTraversal, expressionsIn, stepName, traversalsIn} from '../../hcl/walk.js'
import {armKey, splitVersionedType} from '../../model/arm-id.js'
import {isImportsFile} from '../../model/files/file-names.js'
import type {Interface} from '../module/inputs.js'
import {Assumptions} from '../term/assumptions.js'
import {attribute, call, isLiteral, literal, NULL, reference} from '../term/build.js'
import {binary, conditional} from '../term/fold-constants.js'
import {type ModuleScope, nameUnder} from '../term/module-scope.js'
import {FILLED_TEXT, shaped} from '../term/shape.js'
import {armIdExpression, groupIdExpression, subscriptionIdIn} from './arm-id-expression.js'
import {newArgument, newBlock} from './block.js'
import {attributeReference, providerAliasOf, referenceTo, resourceReference} from './candidate.js'
import type {Labels} from './labels.js'
import {EACH_VALUE, instanceOf} from './repetition.js'

const RESOURCE_GROUP = 'Microsoft.Resources/resourceGroups'

/** The block that needs a parent id. */
export interface Asker {
  readonly block: Block
  /** Of the azurerm configuration that its resources use. */
  readonly alias: string | undefined
  /** Called if the id has to come from a data source that a caller's `depends_on` could defer. */
  readonly onFallback?: () => void
}

/** Finds the ids that azurerm worked out from names. */
export class ParentIds {
  /** The new `azapi_client_config` blocks. Each is written if something reads it. */
  readonly clients: Block[] = []
  readonly #clientLabels = new Map<string | undefined, string>()

  constructor(
    private readonly scope: ModuleScope,
    private readonly face: Interface,
    private readonly labels: Labels,
    private readonly entryFor: (resource: ResourceDeclaration) => Entry | undefined,
  ) {}

  group(name: Expression, asker: Asker): Expression {
    return this.#knownGroup(name, asker) ?? groupIdExpression(this.subscription(asker), name)
  }

  /** The group of the resource that has this id, if that is one of `among` and its group is known. Else the id. */
  groupAround(id: Expression, among: (resource: ResourceDeclaration) => boolean, asker: Asker): Expression {
    const found = attributeReference(this.scope.definitionOf(id), this.scope.module, 'id')
    if (!found || !among(found.resource) || providerAliasOf(found.resource) !== asker.alias) return id
    const name = attribute(instanceOf(referenceTo(found.resource), found.key), 'resource_group_name')
    return this.#knownGroup(name, asker) ?? id
  }

  named(armType: string, name: Expression, parent: () => Expression, asker: Asker): Expression {
    return this.#idOfNamed(armType, this.scope.definitionOf(name), asker) ?? armIdExpression(parent(), armType, name)
  }

  subscription({alias, onFallback}: Asker): Expression {
    const {isCallable, isFixed, groupName, names} = this.face
    if (isCallable && !isFixed && alias === undefined) {
      const hasGroup = groupName !== undefined || this.scope.module.variables.has(names.group)
      return hasGroup ? subscriptionIdIn(reference('var', names.group)) : reference('var', names.subscription)
    }
    if (isCallable) onFallback?.()
    return attribute(this.client(alias), 'subscription_id')
  }

  client(alias: string | undefined): Expression {
    const label = this.#clientLabels.get(alias) ?? this.#existingClient(alias) ?? this.#newClient(alias)
    this.#clientLabels.set(alias, label)
    return shaped(reference('data', 'azapi_client_config', label), {type: 'map', nullable: false, element: FILLED_TEXT})
  }

  #existingClient(alias: string | undefined): string | undefined {
    const isPlain = ({block, file}: ResourceDeclaration): boolean =>
      !isImportsFile(file.path) && !file.suppliedBy && block.attributes.every(({name}) => name === 'provider')
    const clients = [...this.scope.module.resources.values()].filter(({type}) => type === 'azapi_client_config')
    return clients.find((client) => isPlain(client) && providerAliasOf(client) === alias)?.name
  }

  #newClient(alias: string | undefined): string {
    const label = this.labels.claim('data', 'azapi_client_config', alias ?? 'current')
    const provider = alias === undefined ? [] : [newArgument('provider', reference('azapi', alias))]
    this.clients.push(newBlock(['data', 'azapi_client_config', label], provider))
    return label
  }

  /** The group's id as a reference or an input, where the name leads to one. */
  #knownGroup(name: Expression, asker: Asker, seen: readonly Block[] = []): Expression | undefined {
    const node = this.scope.definitionOf(name)
    const {isFixed, groupName, names} = this.face
    if (isLiteral(node, null)) return NULL
    if (groupName !== undefined && nameUnder('var', node) === groupName && !isFixed && asker.alias === undefined) {
      return shaped(reference('var', names.group), FILLED_TEXT)
    }
    const choice = asConditional(node)
    if (choice && choice.branches.some((branch) => !isLiteral(branch, null) && this.#knownGroup(branch, asker, seen))) {
      const [then, otherwise] = choice.branches.map((branch) => this.group(branch, asker))
      return then && otherwise && conditional(choice.condition, then, otherwise)
    }
    const sibling = attributeReference(node, this.scope.module, 'resource_group_name')?.resource.block
    const inherited =
      sibling && !seen.includes(sibling) ? attributeOf(sibling, 'resource_group_name')?.value : undefined
    const isPortable = inherited && !traversalsIn(inherited).some(({root}) => root === 'each' || root === 'count')
    if (sibling && isPortable) return this.#knownGroup(inherited, asker, [...seen, sibling])
    return this.#idOfNamed(RESOURCE_GROUP, node, asker) ?? this.#idOfGroupData(node, asker)
  }

  /** `x.id`, for a name that is `x.name`. */
  #idOfNamed(armType: string, name: Expression, {block, alias}: Asker): Expression | undefined {
    const {module} = this.scope
    const repeatedOver = printExpression(name) === 'each.value.name' ? attributeOf(block, 'for_each')?.value : undefined
    const found = repeatedOver ? resourceReference(repeatedOver, module) : attributeReference(name, module, 'name')
    if (!found || (repeatedOver && (found.isInstance || found.steps.length > 0))) return undefined
    if (
      armKey(armTypeOf(found.resource, this.entryFor(found.resource)) ?? '') !== armKey(armType) ||
      providerAliasOf(found.resource) !== alias
    ) {
      return undefined
    }
    return shaped(
      attribute(repeatedOver ? EACH_VALUE : instanceOf(referenceTo(found.resource), found.key), 'id'),
      FILLED_TEXT,
    )
  }

  /** A root's data source that waits for nothing is read in every plan. */
  #idOfGroupData(name: Expression, {alias}: Asker): Expression | undefined {
    const {root, steps = []} = asTraversal(name) ?? {}
    const [type = '', label = '', last] = steps.map(stepName)
    const data =
      root === 'data' && last === 'name' && steps.length === 3
        ? this.scope.module.resources.get(`data.${type}.${label}`)
        : undefined
    if (this.face.isCallable || data?.type !== 'azurerm_resource_group' || providerAliasOf(data) !== alias) {
      return undefined
    }
    const waits = expressionsIn(data.block)
      .flatMap(traversalsIn)
      .some((read) => read.root !== 'var' && read.root !== 'azurerm')
    return waits ? undefined : shaped(reference('data', type, label, 'id'), FILLED_TEXT)
  }
}

function asConditional(node: Expression): {condition: Expression; branches: [Expression, Expression]} | undefined {
  if (node.kind === 'conditional') return {condition: node.condition, branches: [node.then, node.otherwise]}
  const [first, ...rest] = node.kind === 'call' && node.name === 'coalesce' && !node.spread ? node.args : []
  if (!first || !rest[0]) return undefined
  const isUnset = binary('||', Assumptions.NONE.isNull(first), binary('==', first, literal('')))
  return {condition: isUnset, branches: [rest.length === 1 ? rest[0] : call('coalesce', ...rest), first]}
}

function armTypeOf({type, block}: ResourceDeclaration, entry: Entry | undefined): string | undefined {
  const catalogued = entry && !isFold(entry) ? entry.type : undefined
  const versioned = type === 'azapi_resource' ? stringArgument(block, 'type') : catalogued
  return versioned && splitVersionedType(versioned).type
}
