import {formatAddress} from '../model/address.js'
import {AzshiftError} from '../model/diagnostic.js'
import {isJsonObject, type JsonObject} from '../model/json/json.js'
import {type DocumentKind, documentName, parseJsonDocument, readDocument} from '../model/json/json-document.js'
import {MalformedField} from './fields.js'
import {formatOf, isBinaryPlan, PULL_STATE, refusal} from './format.js'
import {showJsonInstances} from './show-json.js'
import type {State, StateInstance} from './state.js'
import {upgradeSteps} from './upgrade.js'
import {version3Instances} from './version3.js'
import {version4Instances} from './version4.js'

const STATE: DocumentKind = {noun: 'state', remedy: PULL_STATE}

const READERS = {'show-json': showJsonInstances, v3: version3Instances, v4: version4Instances}

/** Reads a state from a file, or from standard input for `-`. */
export async function readStateFile(pathOrDash: string): Promise<State> {
  return parseState(await readDocument(pathOrDash, STATE), documentName(pathOrDash))
}

/** Reads version 4, version 3, or the output of `terraform show -json`. `name` is what messages call it. */
export function parseState(bytes: Uint8Array, name: string): State {
  if (isBinaryPlan(bytes)) throw refusal('binary-plan', name)
  const document = parseJsonDocument(bytes, name, STATE)
  if (!isJsonObject(document)) throw refusal('not-a-state', name)

  const format = formatOf(document, name)
  const instances = markDeposed(instancesOf(document, format, name))
  return {
    format,
    serial: typeof document.serial === 'number' ? document.serial : undefined,
    lineage: typeof document.lineage === 'string' ? document.lineage : undefined,
    instances,
    diagnostics: upgradeSteps(document, instances, name),
  }
}

function instancesOf(document: JsonObject, format: State['format'], file: string): StateInstance[] {
  try {
    return READERS[format](document)
  } catch (error) {
    if (!(error instanceof MalformedField)) throw error
    const message = `The state is damaged: ${error.message}.`
    throw new AzshiftError({code: 'damaged-state', message, remedy: PULL_STATE, place: {file}})
  }
}

function markDeposed(instances: StateInstance[]): StateInstance[] {
  const deposed = new Set(
    instances.filter(({status}) => status === 'deposed').map(({address}) => formatAddress(address)),
  )
  if (deposed.size === 0) return instances
  return instances.map((each) => (deposed.has(formatAddress(each.address)) ? {...each, hasDeposed: true} : each))
}
