import {AzshiftError} from '../model/diagnostic.js'
import {isJsonList, isJsonObject, type JsonObject} from '../model/json/json.js'
import type {State} from './state.js'

export const PULL_STATE = 'Pipe `terraform state pull` into `--state -`, or leave out --state.'

const NEWEST_MAJOR_VERSION = 1
const NEWER_AZSHIFT = 'Use a newer azshift, or give it the output of `terraform show -json`.'

/** Files that are often taken for a state, and states that cannot be read. */
const REFUSALS = {
  'binary-plan': ['This is a saved plan, not a state.', `Give plans to --plan. ${PULL_STATE}`],
  'json-plan': ['This is a plan, not a state.', `Give plans to --plan. ${PULL_STATE}`],
  'backend-stub': ['This file only records which backend `init` set up. It holds no resources.', PULL_STATE],
  'encrypted-state': [
    'The state is encrypted.',
    'Leave out --state, so that OpenTofu decrypts it, or pipe `tofu state pull` into `--state -`.',
  ],
  'old-state': [
    'The state has a format older than version 3, from before Terraform 0.7.',
    'Run `terraform refresh` with Terraform 0.11, which rewrites it as version 3.',
  ],
  'future-state': ['The state has a format newer than version 4, which azshift cannot read.', NEWER_AZSHIFT],
  'future-terraform': [
    `The state was written by a Terraform version newer than ${NEWEST_MAJOR_VERSION}.x, so azshift may misread it.`,
    'Use a newer azshift.',
  ],
  'not-a-state': ['This is JSON, but not a Terraform state.', PULL_STATE],
} as const

export function refusal(code: keyof typeof REFUSALS, file: string): AzshiftError {
  const [message, remedy] = REFUSALS[code]
  return new AzshiftError({code, message, remedy, place: {file}})
}

/** Terraform saves a plan as a zip archive. */
export function isBinaryPlan(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3 && bytes[3] === 4
}

/** Refuses whatever is not a state, lest it be read as a state with nothing to migrate. */
export function formatOf(document: JsonObject, file: string): State['format'] {
  const has = (...keys: string[]): boolean => keys.some((key) => key in document)
  const {version} = document
  if (has('encrypted_data', 'encryption_version', 'sops')) throw refusal('encrypted-state', file)
  if (has('planned_values', 'resource_changes', 'configuration')) throw refusal('json-plan', file)
  if (has('backend', 'state_store') && !holdsResources(document)) throw refusal('backend-stub', file)
  if (typeof version === 'number' && version > 4 && has('lineage', 'resources')) throw refusal('future-state', file)
  if (majorOf(document, 'terraform_version') > NEWEST_MAJOR_VERSION) throw refusal('future-terraform', file)

  if (version === 4 && has('lineage', 'resources')) return 'v4'
  if (version === 3 && has('modules')) return 'v3'
  if ((version === 1 || version === 2) && has('modules')) throw refusal('old-state', file)
  if (has('format_version') && (has('values') || Object.keys(document).length === 1)) {
    if (majorOf(document, 'format_version') > 1) throw refusal('future-terraform', file)
    return 'show-json'
  }
  throw refusal('not-a-state', file)
}

/** Terraform 0.11 could note the backend in a real state too. */
function holdsResources({modules}: JsonObject): boolean {
  return (
    isJsonList(modules) &&
    modules.some((module) => isJsonObject(module) && Object.keys(module.resources ?? {}).length > 0)
  )
}

function majorOf(document: JsonObject, key: string): number {
  const version = document[key]
  return typeof version === 'string' ? Number.parseInt(version, 10) : 0
}
