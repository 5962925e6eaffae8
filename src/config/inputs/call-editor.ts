import {BlockEdit, spliced} from '../../hcl/block-edit.js'
import {call, literal, object} from '../../hcl/build.js'
import {parseExpression, parseHcl} from '../../hcl/parse.js'
import {printAssignment} from '../../hcl/print.js'
import {attributeOf, type Block, type Expression} from '../../hcl/syntax.js'
import {traversalsIn} from '../../hcl/walk.js'
import {formatAddress, parseModuleAddress} from '../../model/address.js'
import {groupBy} from '../../model/collections/multimap.js'
import type {FileEdit} from '../../model/files/file-edit.js'
import {isJsonList, isJsonObject, type Json} from '../../model/json/json.js'
import {Evaluation} from '../evaluate/evaluation.js'
import {constantOf} from '../evaluate/expression.js'
import {constraintOf, type ModuleInstance} from '../evaluate/module-instance.js'
import type {InputChange} from '../evaluate/steer.js'
import {conform, type TypeConstraint} from '../evaluate/type-constraint.js'
import {orUnknown, toJson, UNKNOWN, type Value, valueAt} from '../evaluate/value.js'
import {type CallDeclaration, isRewritable} from '../module-tree.js'
import {reference, template} from './build.js'
import {Setter, type Update} from './set-within.js'

/** A shorter name would be found in values that have nothing to do with it. */
const SHORTEST_NAME = 4

/** Writes changes of inputs into the root's module calls. */
export class CallEditor {
  /** The code with nothing that one state or one run supplies. */
  readonly #blind: Evaluation

  constructor(private readonly evaluation: Evaluation) {
    const {tree, surroundings} = evaluation
    const variables = new Map([...tree.root.module.variables.keys()].map((name) => [name, UNKNOWN]))
    this.#blind = new Evaluation(tree, {variables, workspace: `not ${surroundings.workspace}`})
  }

  canEdit(change: InputChange): boolean {
    const declaration = this.#callOf(change)
    return declaration !== undefined && isRewritable(declaration) && !this.evaluation.tree.root.module.downloaded
  }

  /** Whether it would put one value where the call now computes one for each state. */
  overrides(change: InputChange): boolean {
    const [own, blind] = [this.evaluation, this.#blind].map((each) => toJson(this.#valueIn(each, change)))
    const spelled = JSON.stringify(own)
    const isUnset = own === null || spelled === JSON.stringify(toJson(this.#declared(change).fallback))
    return !change.adds && !isUnset && (own === undefined || spelled !== JSON.stringify(blind))
  }

  edits(changes: readonly InputChange[]): FileEdit[] {
    const edits = new Map<string, FileEdit & {after: string}>()
    for (const group of this.#byPlace(changes)) {
      const [first] = group
      const declaration = first && this.#callOf(first)
      if (!declaration) continue
      const {path, text: before} = declaration.file
      const file = parseHcl(path, edits.get(path)?.after ?? before)
      const block = file.blocks.find(({type, labels}) => type === 'module' && labels[0] === declaration.name) as Block
      const edit = new BlockEdit(file, block)
      this.#set(edit, first, this.#updateFor(first, group, declaration))
      const after = spliced(file.text, {start: 0, end: file.text.length}, [{...block.span, text: edit.text()}])
      edits.set(path, {path, before, after})
    }
    return [...edits.values()]
  }

  /** In order. The instances of one call share a place, but each of them has it once in a group. */
  #byPlace(changes: readonly InputChange[]): InputChange[][] {
    const seen = new Map<string, number>()
    const placeOf = (change: InputChange): string => {
      const own = JSON.stringify([change.module, change.path])
      seen.set(own, (seen.get(own) ?? 0) + 1)
      return JSON.stringify([this.#callOf(change)?.name, change.path, change.adds, seen.get(own)])
    }
    return [...groupBy(changes, placeOf).values()]
  }

  #set(edit: BlockEdit, change: InputChange, update: Update): void {
    const [name = '', ...path] = change.path
    const setter = new Setter(edit, (expression) => this.evaluation.root.evaluate(expression), update)
    const argument = attributeOf(edit.block, name)
    if (argument) return setter.within(argument.value, path)
    // An argument takes the place of the whole default.
    const preset = path.length > 0 ? toJson(this.#presetOf(change)) : undefined
    const base = isJsonObject(preset) && Object.keys(preset).length > 0 ? written(preset) : undefined
    const last = edit.block.attributes.findLast((each) => !['depends_on', 'providers'].includes(each.name))
    const isOneLine = !edit.file.text.slice(edit.block.span.start, edit.block.span.end).includes('\n')
    edit.add(printAssignment(name, setter.built(base, path)), edit.block, isOneLine ? undefined : last)
  }

  #updateFor(first: InputChange, group: readonly InputChange[], {name, block}: CallDeclaration): Update {
    const {type, fallback} = this.#declared(first)
    const expansion = this.evaluation.root.call(name)
    const entries = group.map((change) => {
      const key = String(parseModuleAddress(change.module)?.[0]?.key)
      return [key, this.#expressionFor(first.adds ? [change.value] : change.value, change, block)] as const
    })
    const texts = new Set(entries.map(([, value]) => printAssignment('value', value)))
    const isUniform = texts.size === 1 && expansion?.instances()?.length === group.length
    const key = expansion?.repetition === 'count' ? reference('count', 'index') : reference('each', 'key')
    const chosen = (otherwise: Expression): Expression =>
      isUniform && entries[0] ? entries[0][1] : call('lookup', object(entries), key, otherwise)
    return (old) => {
      const present = old ?? written(toJson(fallback) ?? null)
      if (!first.adds) return chosen(present)
      const more = chosen(written([]))
      if (present.kind === 'literal') return more
      if (present.kind === 'tuple' && more.kind === 'tuple') {
        return {kind: 'tuple', items: [...present.items, ...more.items]}
      }
      return call(type.kind === 'set' ? 'setunion' : 'concat', present, more)
    }
  }

  /** Other states share the call, so an id is a reference, and a name is built from the module's own, where they can be. */
  #expressionFor(value: Json, change: InputChange, block: Block): Expression {
    const argument = change.path[0] === 'name' ? undefined : attributeOf(block, 'name')?.value
    const name =
      argument && traversalsIn(argument).length > 0 && this.#valueIn(this.evaluation, {...change, path: ['name']})
    return written(value, (text) => {
      if (text.startsWith('/')) return this.#ownerOf(text) ?? literal(text)
      const at = typeof name === 'string' && name.length >= SHORTEST_NAME ? text.indexOf(name) : -1
      return argument && at >= 0
        ? template(text.slice(0, at), argument, text.slice(at + String(name).length))
        : literal(text)
    })
  }

  #ownerOf(id: string): Expression | undefined {
    const {root} = this.evaluation
    const [owner] = [...root.node.module.resources]
      .filter(([, {type}]) => /^az(api|urerm)_/.test(type) && !/_association$|^azapi_(update_|resource_)/.test(type))
      .flatMap(([block]) => root.resource(block)?.instances() ?? [])
      .filter((instance) => instance.attribute('id') === id)
    return owner && parseExpression(`${formatAddress(owner.address)}.id`)
  }

  #callOf({module}: InputChange): CallDeclaration | undefined {
    return this.evaluation.tree.root.module.calls.get(parseModuleAddress(module)?.[0]?.name ?? '')
  }

  #instanceIn(evaluation: Evaluation, {module}: InputChange): ModuleInstance {
    return evaluation.nearestModule(parseModuleAddress(module) ?? [])
  }

  #valueIn(evaluation: Evaluation, change: InputChange): Value {
    const [name = '', ...path] = change.path
    const instance = this.#instanceIn(evaluation, change)
    return instance.address.length > 0 ? (valueAt(instance.evaluate(reference('var', name)), path) ?? null) : UNKNOWN
  }

  #variableOf(change: InputChange): Block | undefined {
    return this.#instanceIn(this.evaluation, change).node.module.variables.get(change.path[0] ?? '')?.block
  }

  #presetOf(change: InputChange): Value {
    const variable = this.#variableOf(change)
    const preset = variable && attributeOf(variable, 'default')
    return preset ? constantOf(preset.value) : null
  }

  /** The type at the change's place, and the value there when the call sets none. */
  #declared(change: InputChange): {type: TypeConstraint; fallback: Value} {
    const variable = this.#variableOf(change)
    let type: TypeConstraint = variable ? constraintOf(variable) : {kind: 'any'}
    let fallback = this.#presetOf(change)
    for (const key of change.path.slice(1)) {
      const attribute = type.kind === 'object' ? type.attributes.get(key) : undefined
      fallback = attribute?.fallback ?? null
      type = attribute?.type ?? (type.kind === 'map' ? type.element : {kind: 'any'})
    }
    return {type, fallback: orUnknown(() => conform(fallback, type))}
  }
}

function written(value: Json | undefined, text: (text: string) => Expression = literal): Expression {
  if (isJsonList(value)) return {kind: 'tuple', items: value.map((item) => written(item, text))}
  if (isJsonObject(value)) return object(Object.entries(value).map(([key, item]) => [key, written(item, text)]))
  return typeof value === 'string' ? text(value) : literal(value ?? null)
}
