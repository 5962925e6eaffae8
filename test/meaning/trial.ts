// Real Terraform plans each variant under azurerm, and again once it is converted.
import {schemaOf} from '../../src/catalog/schema.js'
import {mapValues, objectsAt} from '../../src/emulator/document.js'
import {formatHcl} from '../../src/hcl/format.js'
import {isJsonObject, type Json} from '../../src/model/json/json.js'
import {convert} from '../../src/workflows/convert/convert.js'
import {asLocals} from '../oracle/as-locals.js'
import {labelOf} from '../oracle/fixture.js'
import {AZURERM_ONLY} from '../oracle/schema.js'
import {type Files, readFiles} from '../support/folder.js'
import {withFolder} from '../support/scratch.js'
import type {ProviderName} from '../support/tiers.js'
import {compareBodies, compareKinds, compareObjects, type Comparison, together} from './comparison.js'
import {type Called, callText, planModules, type Planned, type Read, UNKNOWN, within} from './plan-modules.js'
import type {Variant} from './variant.js'

export interface Trial {
  readonly variant: Variant
  /** What azurerm itself gave. An error means that the variant was never valid. */
  readonly before: Planned
  readonly varied: Files
  readonly plain: Files
  /** Whether other blocks stayed on azurerm than in the plain form. */
  readonly staysOtherwise: boolean
}

export interface Verdict {
  readonly trial: Trial
  readonly faults: readonly string[]
  readonly agreed: number
}

const nameOf = ({fixture, seed}: Variant) => `${fixture.name}-${seed}`
const fieldsOf = ({fixture}: Variant) => schemaOf(fixture.type) ?? new Map()

/** Each subject as a whole, and each of its collections by itself, since only a wholly known output has a type. */
function readsOf(variant: Variant): Called['reads'] {
  const collections = [...fieldsOf(variant)].filter(([, {type}]) => /^(list|map|set)/.test(type))
  return Object.fromEntries(
    variant.fixture.subjects
      .map(labelOf)
      .flatMap((label) => [
        [label, `it.${label}`],
        ...collections.map(([name]) => [`${label}--${name}`, `try(it.${label}.${name}, null)`]),
      ]),
  )
}

const called = (variant: Variant, files: Files): Called => ({files, inputs: variant.inputs, reads: readsOf(variant)})

async function converted(files: Files, inputs: string): Promise<{files: Files; stayed: string}> {
  return withFolder({'main.tf': AZURERM_ONLY + callText('it', inputs), ...within('it', files)}, async (dir) => {
    const {stayed} = await convert({dir, secrets: true, allow: 'rewrite', accept: ['safeguard-lost'], keepInputs: true})
    return {files: readFiles(`${dir}/it`), stayed: stayed.map(({address}) => address).join()}
  })
}

export async function trialsOf(variants: readonly Variant[]): Promise<Trial[]> {
  const modules = new Map(variants.map((variant) => [nameOf(variant), called(variant, variant.varied)]))
  const plans = await planModules(modules, {'providers.tf': AZURERM_ONLY}, ['azurerm', 'random', 'time'])
  const trials: Trial[] = []
  for (const variant of variants) {
    const varied = await converted(variant.varied, variant.inputs)
    const plain = await converted(variant.plain, '')
    const before = plans.get(nameOf(variant)) ?? new Error('It was not planned.')
    trials.push({
      variant,
      before,
      varied: varied.files,
      plain: plain.files,
      staysOtherwise: varied.stayed !== plain.stayed,
    })
  }
  return trials
}

/** With no provider. Whatever Azure or another provider would answer is unknown. */
function evaluable(module: Called): Called {
  const override = 'locals {\noracle_answers = {}\noracle_identities = {}\noracle_state = jsondecode(timestamp())\n}\n'
  const files = {...asLocals(module.files, () => undefined).files, 'override.tf': override}
  // These two have the types of azapi's own attributes, which a local does not.
  const reads = Object.entries(module.reads).filter(([key]) => !/--(identity|tags)$/.test(key))
  return {...module, files, reads: {...Object.fromEntries(reads), instances: 'it.oracle_instances'}}
}

type Reads = Readonly<Record<string, Read>>

function compareOutputs({variant}: Trial, before: Reads, after: Reads): Comparison {
  const compared = Object.entries(before).map(([key, {value, type}]) =>
    key.includes('--')
      ? compareKinds(type, after[key]?.type, `the type of ${key.replace('--', '.')}`)
      : compareObjects(value, withOwnAsText(after[key]?.value), fieldsOf(variant), key),
  )
  return together(compared)
}

/** azurerm respells some values once it has applied them. The oracle holds the plain form to what it then stores. */
function lessRespelled(varied: Comparison, plain: Comparison): Comparison {
  const respelled = plain.differences.filter(({path}) => !path.startsWith('the type')).map((one) => JSON.stringify(one))
  return {...varied, differences: varied.differences.filter((one) => !respelled.includes(JSON.stringify(one)))}
}

const SENT = ['name', 'parent_id', 'location', 'tags', 'body', 'sensitive_body']

function asText(value: Json | undefined): Json {
  return isJsonObject(value) ? mapValues(value, asText) : (value?.toString() ?? null)
}

/** azapi's own arguments are typed, so Terraform makes text of them. A local that stands in for the block does not. */
function withOwnAsText(block: Json | undefined): Json {
  if (!isJsonObject(block)) return block ?? null
  return mapValues(block, (value, key) => (key === 'name' || key === 'tags' ? asText(value) : value))
}

function sentBy({instances: all}: Reads): Json {
  return mapValues(isJsonObject(all?.value) ? all.value : {}, (instances, address) => {
    if (instances === UNKNOWN || address.startsWith('data.')) return UNKNOWN
    return objectsAt({instances}, 'instances').map((instance) =>
      withOwnAsText(Object.fromEntries(SENT.map((key) => [key, instance[key]]))),
    )
  })
}

function verdictOf(trial: Trial, after: Planned | undefined, plain: Planned | undefined): Verdict {
  const {before, staysOtherwise} = trial
  if (before instanceof Error || !after || !plain) return {trial, faults: [], agreed: 0}
  if (after instanceof Error) return {trial, faults: [`It is no longer valid: ${after.message}`], agreed: 0}
  if (plain instanceof Error) return {trial, faults: [`Its plain form is not valid: ${plain.message}`], agreed: 0}
  const {differences, agreed} = together([
    lessRespelled(compareOutputs(trial, before, after), compareOutputs(trial, before, plain)),
    ...(staysOtherwise || !after.instances ? [] : [compareBodies(sentBy(plain), sentBy(after), 'what is sent')]),
  ])
  const faults = differences.map(
    ({path, expected, actual}) => `${path} is ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`,
  )
  return {trial, faults, agreed}
}

/** Holds the outputs to azurerm's, and what each block would send to what its plain form would. */
async function judge(
  trials: readonly Trial[],
  prepare: (module: Called) => Called,
  providers: readonly ProviderName[],
): Promise<Verdict[]> {
  const modules = trials
    .filter(({before}) => !(before instanceof Error))
    .flatMap(({variant, varied, plain}): [string, Called][] => [
      [nameOf(variant), prepare(called(variant, varied))],
      [`${nameOf(variant)}-plain`, evaluable({...called(variant, plain), inputs: ''})],
    ])
  const root: Files = providers.length > 0 ? {'providers.tf': AZURERM_ONLY} : {}
  const plans = await planModules(new Map(modules), root, providers)
  return trials.map((one) => verdictOf(one, plans.get(nameOf(one.variant)), plans.get(`${nameOf(one.variant)}-plain`)))
}

export const judgeAsLocals = (trials: readonly Trial[]) => judge(trials, evaluable, [])

/** azapi holds each body to Microsoft's type definitions, and takes no `count` or `for_each` that is unknown. */
export const judgeWithAzapi = (trials: readonly Trial[]) =>
  judge(trials, (module) => module, ['azapi', 'azurerm', 'random', 'time'])

/** All that it takes to see a fault again. */
export function describeVerdict({trial: {variant, varied}, faults}: Verdict): string {
  const {fixture, seed, inputs} = variant
  return [
    `AZSHIFT_SEEDS=${seed} AZSHIFT_TYPES=${fixture.name}`,
    ...faults.map((fault) => `! ${fault}`),
    formatHcl(`# Before\n${variant.varied['main.tf']}\n${callText('it', inputs)}`),
    `# After\n${varied['main.tf']}`,
  ].join('\n')
}
