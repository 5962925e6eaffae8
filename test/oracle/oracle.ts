// The oracle: for the same inputs, converted code must leave in ARM what real azurerm does.
import {availableParallelism} from 'node:os'

import pLimit from 'p-limit'

import {loadServices} from '../../src/emulator/services.js'
import type {JsonObject} from '../../src/model/json/json.js'
import type {Files} from '../support/folder.js'
import {type Candidate, planWithAzapi} from './azapi-plan.js'
import {compareBodies} from './compare-bodies.js'
import {compareOutputs, setMembersOf} from './compare-outputs.js'
import {deploy} from './deploy.js'
import type {Deployment} from './deployment.js'
import {evaluate} from './evaluate.js'
import type {Finding} from './finding.js'
import {type Fixture, labelOf, moduleOf} from './fixture.js'
import {liftedModuleOf} from './lift.js'
import {AZURERM_ONLY, azurermSchema} from './schema.js'
import {stateText} from './state-file.js'

export type Form = 'lifted' | 'literal'

/** What is on trial. */
export interface Converter {
  /** The root's files afterwards, and by address the reason why a block stayed. */
  readonly convert: (root: Files, state: string) => Promise<{files: Files; reasons: ReadonlyMap<string, string>}>
}

export interface OracleOptions {
  readonly converter: Converter
  readonly log?: (line: string) => void
}

export interface Trial {
  readonly fixture: Fixture
  readonly form: Form
  readonly findings: readonly Finding[]
  /** Undefined if it did not get that far. */
  readonly candidate?: Candidate
}

function failure(subject: string, error: unknown): Finding {
  return {subject, message: error instanceof Error ? error.message : String(error)}
}

async function outputFindings(outputs: JsonObject, fixture: Fixture, deployment: Deployment): Promise<Finding[]> {
  const schema = await azurermSchema()
  return compareOutputs(outputs, fixture, {deployment, schema, sets: setMembersOf(deployment, schema)})
}

async function judge(fixture: Fixture, candidate: Candidate): Promise<Finding[]> {
  const {converted, inputs, deployment} = candidate
  const evaluation = await evaluate(converted, inputs, deployment)
  const sets = setMembersOf(deployment, await azurermSchema())
  return [
    ...compareBodies(evaluation, {deployment, services: loadServices(), sets}),
    ...(await outputFindings(evaluation.outputs, fixture, deployment)),
  ]
}

async function tryForm(fixture: Fixture, form: Form, deployment: Deployment, converter: Converter): Promise<Trial> {
  const fields = (await azurermSchema()).get(fixture.type) ?? new Map()
  const module = form === 'literal' ? moduleOf(fixture) : liftedModuleOf(fixture, fields)
  const inputs = form === 'literal' ? {} : deployment.inputs
  const root = {...module, 'providers.tf': AZURERM_ONLY, 'terraform.tfvars.json': JSON.stringify(inputs)}
  const {files, reasons} = await converter.convert(root, stateText(deployment.resources))
  const candidate = {name: `${fixture.name}-${form}`, converted: files, inputs, deployment}

  const stayed = fixture.subjects
    .map(labelOf)
    .filter((label) => Object.values(files).some((text) => text.includes(`resource "${fixture.type}" "${label}"`)))
    .map((label) => `${fixture.type}.${label}`)
    .map((address) => ({subject: `${address} stayed on azurerm`, message: reasons.get(address)}))
  const findings =
    stayed.length > 0
      ? stayed
      : await judge(fixture, candidate).catch((error) => [
          failure('Terraform cannot evaluate the converted code', error),
        ])
  return {fixture, form, findings, candidate}
}

/** Tries each fixture in both forms. No fixture's failure stops another. */
export async function runOracle(
  fixtures: readonly Fixture[],
  {converter, log = () => {}}: OracleOptions,
): Promise<Trial[]> {
  const [deployments] = await Promise.all([deploy(fixtures, log), azurermSchema()])
  const limit = pLimit(availableParallelism())
  const pending = fixtures.flatMap((fixture): (Promise<Trial> | Trial)[] => {
    const deployment = deployments.get(fixture)
    if (!deployment || deployment instanceof Error) {
      return [{fixture, form: 'literal', findings: [failure('azurerm cannot apply the fixture', deployment)]}]
    }
    return (['literal', 'lifted'] as const).map((form) =>
      limit(() => tryForm(fixture, form, deployment, converter)).catch((error) => ({
        fixture,
        form,
        findings: [failure('The converter failed', error instanceof Error ? error.stack : error)],
      })),
    )
  })
  return Promise.all(pending)
}

/** The trials, with what real azapi's plan adds. One that has failed already is not planned. */
export async function withPlans(trials: readonly Trial[], log: (line: string) => void = () => {}): Promise<Trial[]> {
  const sound = trials.flatMap(({candidate, findings}) => (candidate && findings.length === 0 ? [candidate] : []))
  if (sound.length === 0) return [...trials]
  log('Planning with azapi')
  const verdicts = await planWithAzapi(sound, log)
  const planned = trials.map(async (trial) => {
    const {candidate, fixture} = trial
    const verdict = candidate && verdicts.get(candidate.name)
    if (!verdict) return trial
    const changed = verdict.outputs ? await outputFindings(verdict.outputs, fixture, candidate.deployment) : []
    const findings = [...verdict.findings, ...changed].map((found) => ({
      ...found,
      subject: `With azapi: ${found.subject}`,
    }))
    return {...trial, findings}
  })
  return Promise.all(planned)
}
