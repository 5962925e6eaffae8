import type {ArgumentPath, Mapping} from '../../catalog/entry.js'
import type {Fields} from '../../catalog/schema.js'
import {printExpression} from '../../hcl/print.js'
import type {Body, Expression} from '../../hcl/syntax.js'
import {isJsonObject, type Json} from '../../model/json/json.js'
import {stepInto, valueAt} from '../../model/json/json-path.js'
import {isSecretName} from '../../plan/secrets.js'
import {attribute, index, literal, reference} from '../term/build.js'
import {alike, isBlank, isCommon, listIn} from './likeness.js'
import type {LiveInstances} from './reading.js'
import {bodiesOf, sets} from './written.js'

/** Arrays are not entered: a position in one means nothing. */
function pathsIn(value: Json | undefined): string[][] {
  if (!isJsonObject(value)) return []
  return Object.entries(value).flatMap(([key, inner]) => [[key], ...pathsIn(inner).map((rest) => [key, ...rest])])
}

const member = (target: Expression, key: string): Expression =>
  /^[A-Za-z_]\w*$/.test(key) ? attribute(target, key) : index(target, literal(key))

/** The exported attributes that equal exactly one read-only property, in every instance. */
export function outputAttributes(fields: Fields, code: Body, instances: LiveInstances): Record<string, Mapping> {
  const paths = pathsIn(instances[0].live.output)
  const mapped = [...fields].flatMap(([name, field]): [string, Mapping][] => {
    if (name === 'id' || !field.computed || field.fields || field.sensitive || isSecretName(name)) return []
    if (sets(code, name) || instances.every(({stored}) => isCommon(stored[name]))) return []
    const [path, other] = paths.filter((one) =>
      instances.every(({stored, live}) => !isBlank(stored[name]) && alike(stored[name], valueAt(live.output, one))),
    )
    return path && !other ? [[name, printExpression(path.reduce(member, reference('self', 'output')))]] : []
  })
  return Object.fromEntries(mapped)
}

/** The arguments that the code leaves out and azurerm fills in. The engine would read each as null. */
export function filledIn(
  fields: Fields,
  bodies: readonly Body[],
  stored: readonly Json[],
  prefix = '',
): ArgumentPath[] {
  return [...fields].flatMap(([name, field]) => {
    const values = stored.map((one) => stepInto(one, name))
    const inner = field.fields
      ? filledIn(field.fields, bodiesOf(bodies, name), values.flatMap(listIn), `${prefix}${name}.`)
      : []
    if (!field.settable || values.every(isBlank)) return []
    return bodies.length > 0 && bodies.every((body) => sets(body, name)) ? inner : [prefix + name]
  })
}
