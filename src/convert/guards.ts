import {entryOf} from '../catalog/entries.js'
import {isFold, type ResourceEntry} from '../catalog/entry.js'
import {ignoredPaths} from '../config/meta-arguments.js'
import {ModuleEdit} from '../config/module-edit.js'
import type {Module, ModuleTree, ResourceDeclaration} from '../config/module-tree.js'
import {printAssignment, printExpression} from '../hcl/print.js'
import {attributeOf, blocksOf, type Expression, stringArgument} from '../hcl/syntax.js'
import {asTraversal, childrenOf, mapChildren, stepName} from '../hcl/walk.js'
import {armKey, splitVersionedType} from '../model/arm-id.js'
import type {FileEdit} from '../model/file-edit.js'
import {overlaps} from '../model/json-path.js'
import {Estate} from './analysis/estate.js'
import type {Origin} from './analysis/trace.js'
import type {MissingGuard} from './outcome.js'
import {instanceOf, ownKey, repetitionOf} from './resource/repetition.js'
import {addressOf} from './stays.js'
import {attribute, fromJson, memberOf, NULL, object, reference, tuple, unwrapped} from './term/build.js'

// azurerm replaced a resource when a fixed property changed, and waited out races between siblings. A guard restores
// one of these. It sends nothing to Azure, but it shows in a plan, which is why it comes after the move.

export interface Guarded {
  /** The resources that gained a guard. */
  readonly added: readonly string[]
  readonly missing: readonly MissingGuard[]
  readonly edits: readonly FileEdit[]
}

/** Guards each azapi resource that came from azurerm, in the modules that `mayEdit` allows. */
export function addGuards(trees: readonly ModuleTree[], mayEdit: (module: Module) => boolean = () => true): Guarded {
  const estate = new Estate(trees)
  const formerEntries = entriesByArmType(estate)
  const added: string[] = []
  const missing: MissingGuard[] = []
  const edits: FileEdit[] = []
  for (const module of estate.modules.filter((one) => !one.downloaded && mayEdit(one))) {
    const edit = new ModuleEdit(module)
    for (const resource of module.resources.values()) {
      const entry = isEditableAzapi(resource)
        ? formerEntries.get(armTypeKey(stringArgument(resource.block, 'type')))
        : undefined
      if (!entry) continue
      const address = estate.addressIn(module, addressOf(resource))
      addRetry(resource, entry, edit)
      const unguarded = new ReplacementGuard(resource, module, estate).add(entry, edit)
      if (edit.edit(resource).isChanged) added.push(address)
      if (unguarded.length > 0) {
        missing.push({
          address,
          message: `A change of ${unguarded.join(' or ')} does not replace it, as that value can be unknown in a plan.`,
        })
      }
    }
    edits.push(...edit.fileEdits())
  }
  return {added, missing, edits}
}

const armTypeKey = (versioned = ''): string => armKey(splitVersionedType(versioned).type)

function isEditableAzapi({mode, type, file, overrides}: ResourceDeclaration): boolean {
  return mode === 'managed' && type === 'azapi_resource' && file.syntax === 'native' && overrides.length === 0
}

/** The azurerm types that the tree's `moved` and `removed` blocks say it has left. */
function entriesByArmType({modules}: Estate): Map<string, ResourceEntry> {
  const entries = modules
    .flatMap(({moved, removed}) => [...moved, ...removed])
    .flatMap(({from}) => (from.kind === 'resource' ? (entryOf(from.resource.type) ?? []) : []))
  return new Map(entries.flatMap((entry) => (isFold(entry) ? [] : [[armTypeKey(entry.type), entry] as const])))
}

function addRetry(resource: ResourceDeclaration, {retryOn}: ResourceEntry, edit: ModuleEdit): void {
  const {block} = resource
  if (!retryOn?.length || attributeOf(block, 'retry')) return
  const last = block.attributes.findLast(({name}) => name !== 'depends_on')
  edit.edit(resource).add(`\n${printAssignment('retry', fromJson({error_message_regex: retryOn}))}`, block, last)
}

/** Moves a resource's fixed properties into a `terraform_data`, whose change replaces the resource. */
class ReplacementGuard {
  constructor(
    private readonly resource: ResourceDeclaration,
    private readonly module: Module,
    private readonly estate: Estate,
  ) {}

  /** Returns the paths that could not be guarded. */
  add({replacedBy = []}: ResourceEntry, edit: ModuleEdit): string[] {
    const {block, name} = this.resource
    const label = `${name}_replacement`
    const hasOwnTriggers = block.attributes.some((one) => one.name.startsWith('replace_triggers_'))
    if (hasOwnTriggers || this.module.resources.has(`terraform_data.${label}`)) return []

    const repetition = repetitionOf(block, new Map())
    const guard = instanceOf(reference('terraform_data', label), ownKey(repetition))
    const inputs = new Map<string, Expression>()
    const unguarded: string[] = []
    for (const path of this.#notIgnored(replacedBy)) {
      const key = path.replace(/^properties\./, '').replaceAll('.', '_')
      const written = valueAt(attributeOf(block, 'body')?.value ?? NULL, path.split('.'))
      const value = written && this.#withRoleNames(written.value)
      if (!written || !value) continue
      if (this.estate.originsOf(this.module, block, value).some(mayTurnUnknown)) {
        unguarded.push(path)
        continue
      }
      inputs.set(key, value)
      // The body reads the value back, so that an edit cannot reach one and miss the other.
      if (value.span && written.isPlain) {
        edit.edit(this.resource).replace(value.span, printExpression(attribute(attribute(guard, 'input'), key)))
      }
    }
    if (inputs.size === 0) return unguarded

    const meta = repetition.expression ? `${printAssignment(repetition.kind, repetition.expression)}\n\n` : ''
    const comment = `# Azure cannot change these in place, so a change replaces ${addressOf(this.resource)}.`
    edit.addAfter(
      this.resource,
      `${comment}\nresource "terraform_data" "${label}" {\n${meta}${printAssignment('input', object(inputs))}\n}`,
    )
    this.#addTrigger(guard, edit)
    return unguarded
  }

  #notIgnored(paths: readonly string[]): string[] {
    const ignored = ignoredPaths(this.resource.block)
    return paths.filter((path) => !ignored.some((entry) => overlaps(entry, ['body', ...path.split('.')])))
  }

  /** A role's id comes from a lookup that an edit can defer, so the guard holds what the lookup asks for. */
  #withRoleNames(value: Expression): Expression {
    const {root, steps = []} = asTraversal(value) ?? {}
    const lookup =
      root === 'data' ? this.module.resources.get(`data.${steps.slice(0, 2).map(stepName).join('.')}`) : undefined
    const query =
      lookup?.type === 'azapi_resource_list' ? attributeOf(lookup.block, 'query_parameters')?.value : undefined
    const [filter] = childrenOf((query && memberOf(query, '$filter')) ?? NULL)
    const isPerInstance =
      steps[2]?.kind !== 'index' || /^(0|count\.index|each\.key)$/.test(printExpression(steps[2].key))
    return filter && isPerInstance
      ? {...filter, origin: filter.origin ?? filter, span: undefined}
      : mapChildren(value, (child) => this.#withRoleNames(child))
  }

  #addTrigger(guard: Expression, edit: ModuleEdit): void {
    const [lifecycle] = blocksOf(this.resource.block, 'lifecycle')
    const triggers = lifecycle && attributeOf(lifecycle, 'replace_triggered_by')
    const list = printExpression(tuple([...childrenOf(triggers?.value ?? NULL), guard]))
    const block = edit.edit(this.resource)
    if (triggers) {
      block.replaceValue(triggers, list)
    } else {
      block.add(
        lifecycle ? `replace_triggered_by = ${list}` : `\nlifecycle {\nreplace_triggered_by = ${list}\n}`,
        lifecycle,
      )
    }
  }
}

/** An unknown input is a change of the guard, so it would replace the resource on an unrelated edit. */
function mayTurnUnknown({resource, attribute: name}: Origin): boolean {
  return (
    resource.mode === 'data' || (resource.type.startsWith('azapi_') && (name === undefined || name.endsWith('output')))
  )
}

interface Found {
  readonly value: Expression
  /** It is a key's whole value, reached through object literals alone. */
  readonly isPlain: boolean
}

/** The part of a body expression that gives the value at a path. */
function valueAt(body: Expression, [name, ...rest]: readonly string[]): Found | undefined {
  const node = unwrapped(body)
  if (name === undefined) return {value: body, isPlain: true}
  const path = [name, ...rest]
  if (node.kind === 'call' && (node.name === 'merge' || (node.name === 'try' && node.args.length === 1))) {
    return node.args.map((arg) => valueAt(arg, path)).findLast(Boolean)
  }
  if (node.kind === 'conditional') {
    const then = valueAt(node.then, path)
    const otherwise = valueAt(node.otherwise, path)
    const value: Expression = {
      kind: 'conditional',
      condition: node.condition,
      then: then?.value ?? NULL,
      otherwise: otherwise?.value ?? NULL,
    }
    return (then ?? otherwise) && {value, isPlain: false}
  }
  // A loop over an object literal is how keys with null values are left out.
  const member = memberOf(node.kind === 'for' && node.key ? node.collection : node, name)
  return member && valueAt(member, rest)
}
