import {isJsonList, isJsonObject, type Json} from '../model/json/json.js'
import {commandOf} from '../model/run/product.js'
import {quoteHcl} from '../model/text/hcl-string.js'
import {handsOver, type PlanCounts} from '../plan/counts.js'
import {NOT_YET_KNOWN} from '../verify/evidence/planned-value.js'
import type {Cause, Grade, GradedResource, InputAdvice, Verdict, Write} from '../verify/verdict.js'
import {GRADES, isHeldAgainst, isWorse, worstGrade} from '../verify/verdict.js'
import type {Proof} from '../workflows/verify/verify.js'
import {counted} from './terminal.js'

/** Each follows "the plan". */
export const GRADE_MEANINGS: Record<Grade, string> = {
  clean: 'changes nothing in Azure, at most the addresses in the state',
  'state-only': 'updates the state, and sends nothing to Azure',
  rewrite: 'writes to Azure, but changes no live value',
  change: 'changes a live value, or creates something',
  destructive: 'deletes or replaces something',
}

/** The meaning, and then the name that flags and `--json` use. */
export const gradeText = (grade: Grade): string => `${GRADE_MEANINGS[grade]} (grade: ${grade})`

/** For a table that has room for the names alone. */
export function gradeLegend(used: readonly (Grade | null | undefined)[]): string[] {
  return GRADES.filter((grade) => used.includes(grade)).map((grade) => `${grade}: the plan ${GRADE_MEANINGS[grade]}`)
}

export const FINDINGS_TITLE = "Problems that the plan's own counts do not show"

const ACTIONS: Partial<Record<GradedResource['action'], string>> = {
  create: 'is created',
  update: 'is updated',
  replace: 'is replaced',
  delete: 'is destroyed',
}

export const actionText = ({action, deposed}: GradedResource): string =>
  `${deposed ? '(deposed) ' : ''}${ACTIONS[action] ?? 'has an unknown action'}`

/** The verdict in a sentence or two. It says "zero diff" only of a plan that changes nothing at all. */
export function headline(verdict: Verdict): string {
  const {passed, grade, findings, accepted, drift, notChecked, counts, remaining} = verdict
  if (grade === null) return 'Not safe to apply: the plan is incomplete, so it proves nothing.'
  const graded = gradeText(grade)
  if (!passed) {
    const problems = `${counted(findings.length, 'problem')} that its counts do not show`
    const also = findings.length > 0 ? `, ${isWorse(grade, 'rewrite') ? 'and' : 'but'} has ${problems}` : ''
    const open = worstGrade(verdict.resources.filter(isHeldAgainst))
    const hint = findings.length === 0 && open !== 'destructive' ? ` --allow ${open} lets it pass.` : ''
    const isHarmless = findings.length === 0 && !isWorse(grade, 'rewrite')
    return `${isHarmless ? 'Not zero diff' : 'Not safe to apply'}: the plan ${graded}${also}.${hint}`
  }
  const idle = !handsOver(counts) && remaining > 0
  return [
    grade === 'clean' && drift.length === 0 ? `Zero diff: the plan ${graded}.` : `Passed: the migration ${graded}.`,
    accepted.length > 0 && `${counted(accepted.length, 'reviewed item is', 'reviewed items are')} accepted.`,
    idle && `But it migrates nothing: ${counted(remaining, 'instance')} will still be on azurerm.`,
    drift.length > 0 && `An apply also makes ${counted(drift.length, 'change')} that the old code had pending.`,
    notChecked.length > 0 && `${counted(notChecked.length, 'check')} could not run.`,
  ]
    .filter(Boolean)
    .join(' ')
}

export const planLine = ({add, change, destroy}: PlanCounts): string =>
  `${add} to add, ${change} to change, ${destroy} to destroy`

export function binaryOf({product, isTerragrunt}: Proof): string {
  return isTerragrunt ? 'terragrunt run --' : commandOf(product)
}

export function proofLine({savedPlan, product, version, providers, workspace, serial}: Proof): string {
  return [
    savedPlan ? `a saved plan${version ? ` from version ${version}` : ''}` : `${product} ${version}`,
    ...['azapi', 'azurerm'].map((name) => providers[name] && `${name} ${providers[name]}`),
    workspace !== undefined && workspace !== 'default' && `workspace ${workspace}`,
    serial !== undefined && `state serial ${serial}`,
  ]
    .filter(Boolean)
    .join(', ')
}

const keyText = (key: string): string => (/^[\p{L}_][\p{L}\p{N}_-]*$/u.test(key) ? key : quoteHcl(key))

/** A value as one line of HCL, ready to paste. */
export function valueText(value: Json | undefined): string {
  if (isJsonList(value)) return `[${value.map(valueText).join(', ')}]`
  if (!isJsonObject(value)) return typeof value === 'string' ? quoteHcl(value) : String(value ?? null)
  const items = Object.entries(value).map(([key, each]) => `${keyText(key)} = ${valueText(each)}`)
  return items.length > 0 ? `{ ${items.join(', ')} }` : '{}'
}

export const liveText = ({live}: Write): string => (live === undefined ? '(not set)' : valueText(live))

export function newText(write: Write): string {
  if (write.kind === 'unknown') return NOT_YET_KNOWN
  return write.kind === 'dropped' ? '(dropped)' : valueText(write.new)
}

const nested = (path: readonly string[], value: Json): Json =>
  path.reduceRight<Json>((inner, key) => ({[key]: inner}), value)

export const FIX_INPUTS =
  'azshift generate --fix-inputs writes these inputs into the module calls. Tested means that a plan with the input was better, and worse in nothing.'

export const testedText = ({tested}: {readonly tested?: boolean}): string => (tested ? 'tested' : 'untested')

export const inputText = (input: InputAdvice): string => `${settingText(input)} (${testedText(input)})`

function settingText({module, path, value, adds}: InputAdvice): string {
  const [name = '', ...keys] = path
  if (adds) return `add ${valueText(value)} to ${path.map(keyText).join('.')} on ${module}`
  return `set ${name} = ${valueText(nested(keys, value))} on ${module}`
}

export function cureOf({input, remedy}: Cause): string | undefined {
  return input ? inputText(input) : remedy
}

function merged(a: Json | undefined, b: Json): Json {
  if (!isJsonObject(a) || !isJsonObject(b)) return b
  return {...a, ...Object.fromEntries(Object.entries(b).map(([key, each]) => [key, merged(a[key], each ?? null)]))}
}

/** By module call: every input that was traced, as lines of HCL, with those for one variable merged. */
export function inputsByModule({resources, findings}: Verdict): Map<string, string[]> {
  const own = resources.filter(isHeldAgainst)
  const traced = [
    own.flatMap(({writes, causes}) => [...writes.filter(({accepted}) => !accepted), ...causes]),
    findings.flatMap(({writes = []}) => writes.filter(({accepted}) => !accepted)),
  ]
  const byModule = new Map<string, Json>()
  for (const {input} of traced.flat()) {
    if (input && !input.adds) {
      byModule.set(input.module, merged(byModule.get(input.module), nested(input.path, input.value)))
    }
  }
  const lines = (inputs: Json): string[] =>
    Object.entries(inputs ?? {}).map(([name, value]) => `${name} = ${valueText(value as Json)}`)
  return new Map([...byModule].map(([module, inputs]) => [module, lines(inputs)]))
}

export function clipped(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 4).replace(/[\uD800-\uDBFF]$/, '')} ...`
}
