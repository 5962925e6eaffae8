import {printExpression} from '../../hcl/print.js'
import {placeIn} from '../../hcl/source-text.js'
import {attributeOf, type Expression, type HclFile} from '../../hcl/syntax.js'
import {asTraversal, childrenOf, expressionsIn, stepName} from '../../hcl/walk.js'
import {formatModuleAddress} from '../../model/address.js'
import {type Diagnostic, distinctDiagnostics} from '../../model/diagnostic.js'
import type {Evaluation} from '../evaluate/evaluation.js'
import {brokenRules} from '../evaluate/validation.js'
import {isRepeated} from '../meta-arguments.js'
import type {ModuleNode, ModuleTree} from '../module-tree.js'
import {type CallSite, callSites, missingInputs, unknownInputs} from './call-sites.js'
import {type Rename, renamesAt} from './renames.js'

const FIX = 'azshift generate --fix-inputs writes it.'

/** The calls that give an input which their module lacks, or lack one that it needs. No plan runs with any. */
export function interfaceFaults(evaluation: Evaluation, isTested = false): Diagnostic[] {
  return callSites(evaluation.tree).flatMap((site) => {
    const {name, call} = site
    const renames = renamesAt(site, evaluation)
    const cure = ({to, value}: Rename, where: string) =>
      `Write \`${to} = ${printExpression(value)}\`${where} (${isTested ? 'tested with a plan' : 'untested'}). ${FIX}`
    const unknown = unknownInputs(site).map((input): Diagnostic => {
      const rename = renames.find(({from}) => from === input.name)
      const isOwn = call.overrides.length === 0 && call.file.syntax === 'native'
      return {
        severity: 'error',
        code: 'input-unknown',
        message: `This release of ${name} has no input ${input.name}.`,
        remedy: rename ? cure(rename, ' in its place') : nearNames(input.name, site),
        place: isOwn ? placeIn(call.file, input.span.start) : call.place,
      }
    })
    const missing = missingInputs(site).flatMap((input): Diagnostic[] => {
      const rename = renames.find(({to}) => to === input)
      if (rename && !rename.keepsOld) return []
      const remedy = rename ? cure(rename, '') : "Set it. The module's README says what it takes."
      const message = `This release of ${name} needs the input ${input}.`
      return [{severity: 'error', code: 'input-missing', message, remedy, place: call.place}]
    })
    return [...unknown, ...missing]
  })
}

function nearNames(old: string, {call, module}: CallSite): string {
  const stems = (name: string) => name.split('_').flatMap((word) => (word.length > 3 ? word.replace(/s$/, '') : []))
  const shared = (name: string) => stems(name).filter((stem) => stems(old).includes(stem)).length
  const unset = [...module.variables.keys()].filter((name) => !attributeOf(call.block, name) && shared(name) > 0)
  const near = unset.sort((a, b) => shared(b) - shared(a)).slice(0, 3)
  return near.length > 0
    ? `Move its value to the input that has taken its place. The nearest are: ${near.join(', ')}.`
    : "Take it out, or move its value to the input that the module's release notes name."
}

/** What else a plan would refuse in the calls: values that fail a validation, and outputs that are gone. */
export function valueFaults(evaluation: Evaluation): Diagnostic[] {
  const invalid = [...evaluation.tree.root.module.calls.values()].flatMap(({name, place}) =>
    (evaluation.root.call(name)?.instances() ?? []).flatMap((instance) =>
      brokenRules(instance).map(({variable, message}): Diagnostic => {
        const what = `${formatModuleAddress(instance.address)} refuses the value of its input ${variable}.`
        return {severity: 'error', code: 'input-invalid', message: what, remedy: message ?? 'Correct it.', place}
      }),
    ),
  )
  return distinctDiagnostics([...invalid, ...missingOutputs(evaluation.tree)])
}

function missingOutputs({nodes}: ModuleTree): Diagnostic[] {
  return nodes
    .filter(({module, children}) => !module.downloaded && children.size > 0)
    .flatMap((node) => {
      const {resources, calls, outputs, locals} = node.module
      const declarations = [resources, calls, outputs].flatMap((each) => [...each.values()])
      return [
        ...declarations.flatMap(({block, file, overrides}) =>
          overrides.length > 0 ? [] : expressionsIn(block).flatMap((value) => readsOfMissing(value, file, node)),
        ),
        ...[...locals.values()].flatMap(({attribute, file}) => readsOfMissing(attribute.value, file, node)),
      ]
    })
}

function readsOfMissing(expression: Expression, file: HclFile, node: ModuleNode): Diagnostic[] {
  // These may never be evaluated, or may bear the error.
  if (expression.kind === 'conditional') return readsOfMissing(expression.condition, file, node)
  if (expression.kind === 'call' && ['can', 'try'].includes(expression.name)) return []
  const traversal = asTraversal(expression)
  if (traversal?.root !== 'module') return childrenOf(expression).flatMap((child) => readsOfMissing(child, file, node))
  const name = stepName(traversal.steps[0]) ?? ''
  const child = node.children.get(name)
  const output = child?.caller && stepName(traversal.steps[isRepeated(child.caller.call) ? 2 : 1])
  if (!child || output === undefined || child.module.outputs.has(output)) return []
  return [
    {
      severity: 'error',
      code: 'output-missing',
      message: `This release of module.${name} has no output ${output}.`,
      remedy: `Read one that it has: ${[...child.module.outputs.keys()].join(', ')}.`,
      place: file.syntax === 'native' && expression.span ? placeIn(file, expression.span.start) : {file: file.path},
    },
  ]
}
