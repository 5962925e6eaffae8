import {isRewritable} from '../../../config/module-tree.js'
import type {Block, Expression} from '../../../hcl/syntax.js'
import {argumentOf, isWritten, newArgument, newBlock} from '../../draft/block.js'
import {blocksIn, mapAllBlocks} from '../../draft/draft.js'
import {
  attribute,
  call,
  constantOf,
  isLiteral,
  literal,
  NULL,
  reference,
  TRUE,
  unwrapped,
  variable,
} from '../../term/build.js'
import {idInputsOf, type InputPath, isValidated} from './id-inputs.js'
import {type NewChange, noted} from './notes.js'
import type {StylePass} from './scope.js'
import {isOptional, partsOfSlot, slotsOf} from './variables.js'

/** TFNFR38. */
export const validateIds: StylePass = (draft) => {
  const {module, inputs} = draft
  if (!blocksIn(draft).some(({labels}) => labels[0]?.startsWith('azapi_'))) return draft
  const ids = idInputsOf(module)
  if (inputs.required.group) ids.set(inputs.required.group, 'Microsoft.Resources/resourceGroups')

  const changes: NewChange[] = []
  const validated = (block: Block): Block => {
    const name = block.labels[0] ?? ''
    const declared = module.variables.get(name)
    if (block.type !== 'variable' || (declared && !isRewritable(declared))) return block
    const own = [...ids]
      .map(([path, armType]) => ({path: path.split('.'), armType}))
      .filter(({path}) => path[0] === name && holdsId(block, path.slice(1)) && !isValidated(block, path))
    if (own.length === 0) return block
    if (isWritten(block)) {
      const step = `The input \`${name}\` now refuses an id that is malformed, or is of another type.`
      changes.push({kind: 'input', name, change: 'changed', isBreaking: false, step})
    }
    const validations = own.map(({path, armType}) => validationOf(block, path.slice(1), armType))
    return {...block, blocks: [...block.blocks, ...validations]}
  }
  const result = mapAllBlocks(draft, validated)
  return noted(result, {changes})
}

/** One step into a variable's type. */
interface Level {
  readonly type: Expression | undefined
  readonly mayBeNull: boolean
  readonly fallback: Expression
}

function levelsOf(declared: Block, path: InputPath): Level[] {
  const fallback = argumentOf(declared, 'default') ?? NULL
  const mayBeNull = !isLiteral(argumentOf(declared, 'nullable') ?? TRUE, false)
  const levels: Level[] = [{type: argumentOf(declared, 'type'), mayBeNull, fallback}]
  for (const step of path) {
    const outer = unwrapped(levels.at(-1)?.type ?? NULL)
    const [element] = step === '*' && outer.kind === 'call' && /^(list|map|set)$/.test(outer.name) ? outer.args : []
    const slot = slotsOf(outer)?.get(step)
    const [type = element, own = NULL] = slot ? partsOfSlot(slot) : []
    // A required attribute may be null too, and the old code may have taken that.
    levels.push({type, mayBeNull: slot !== undefined && (!isOptional(slot) || isLiteral(own, null)), fallback: own})
  }
  return levels
}

/** Whether the type has a string there, for which empty text is not the way to say "none". */
function holdsId(declared: Block, path: InputPath): boolean {
  const levels = levelsOf(declared, path)
  const {type} = levels.at(-1) ?? {}
  const isBlank = levels.some(({fallback}) => JSON.stringify(constantOf(fallback) ?? '?').includes('""'))
  return type?.kind === 'variable' && type.name === 'string' && !isBlank
}

const loop = (valueName: string, collection: Expression, value: Expression): Expression => ({
  kind: 'for',
  valueName,
  collection,
  value,
})

/** For the value at a path within the variable. */
export function validationOf(declared: Block, path: InputPath, armType: string, isRequired = false): Block {
  const levels = levelsOf(declared, path)
  const test = (id: Expression): Expression =>
    call('can', call('provider::azapi::parse_resource_id', literal(armType), id))
  const isNull = (left: Expression): Expression => ({kind: 'binary', operator: '==', left, right: NULL})
  const checked = (value: Expression, at: number): Expression => {
    const step = path[at]
    const {mayBeNull = false} = levels[at] ?? {}
    if (step === undefined) {
      return mayBeNull && !isRequired
        ? {kind: 'binary', operator: '||', left: isNull(value), right: test(value)}
        : test(value)
    }
    const [name = '*', ...deeper] = path.slice(at + 1)
    // `compact` leaves out the ids that are not set.
    const given =
      step === '*' &&
      name !== '*' &&
      deeper.length === 0 &&
      !isRequired &&
      loop('v', value, attribute(variable('v'), name))
    const element = path.indexOf('*') === at ? 'v' : `v${at}`
    const valueName = given || at === path.length - 1 ? 'id' : element
    const each = (): Expression =>
      given
        ? loop(valueName, call('compact', given), test(variable(valueName)))
        : loop(valueName, value, checked(variable(valueName), at + 1))
    const inner = step === '*' ? call('alltrue', each()) : checked(attribute(value, step), at + 1)
    // Before Terraform 1.12, `||` evaluates both of its sides.
    return mayBeNull ? {kind: 'conditional', condition: isNull(value), then: TRUE, otherwise: inner} : inner
  }
  const name = declared.labels[0] ?? ''
  const last = [name, ...path].findLast((step) => step !== '*')
  const subject = path.at(-1) === '*' ? `Each of \`${last}\`` : `${path.includes('*') ? 'Each ' : ''}\`${last}\``
  return newBlock(
    ['validation'],
    [
      newArgument('condition', checked(reference('var', name), 0)),
      newArgument(
        'error_message',
        literal(`${subject} must be a resource id of the type ${armType.split('/').at(-1)}.`),
      ),
    ],
  )
}
