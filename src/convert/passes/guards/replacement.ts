import type {ResourceEntry} from '../../../catalog/entry.js'
import {ignoredPaths} from '../../../config/meta-arguments.js'
import type {ModuleEdit} from '../../../config/module-edit.js'
import type {Module, ResourceDeclaration} from '../../../config/module-tree.js'
import {printAssignment, printExpression} from '../../../hcl/print.js'
import {attributeOf, blocksOf, type Expression} from '../../../hcl/syntax.js'
import {asTraversal, childrenOf, mapChildren, stepName} from '../../../hcl/walk.js'
import {overlaps} from '../../../model/json/json-path.js'
import type {Estate} from '../../analysis/estate.js'
import type {Origin} from '../../analysis/trace.js'
import {instanceOf, ownKey, repetitionOf} from '../../draft/repetition.js'
import {addressOf} from '../../stays.js'
import {attribute, memberOf, NULL, object, reference, tuple} from '../../term/build.js'
import {bodyValueAt} from './body-value.js'

/** Moves a resource's fixed properties into a `terraform_data`, whose change replaces the resource. */
export class ReplacementGuard {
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
      const written = bodyValueAt(attributeOf(block, 'body')?.value ?? NULL, path.split('.'))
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
