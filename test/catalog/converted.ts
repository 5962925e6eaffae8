import jmespath from 'jmespath'

import {Evaluation} from '../../src/config/evaluate/evaluation.js'
import {fromJson, isList, isMap, toJson, type Value} from '../../src/config/evaluate/value.js'
import {loadModuleTree} from '../../src/config/load.js'
import {constantOf} from '../../src/convert/term/build.js'
import {parseHcl} from '../../src/hcl/parse.js'
import {attributeOf} from '../../src/hcl/syntax.js'
import type {Json, JsonObject} from '../../src/model/json/json.js'
import {convert} from '../../src/workflows/convert/convert.js'
import type {Files} from '../support/folder.js'
import {PAID} from '../support/paid.js'
import {withSandbox} from '../support/sandbox.js'

export const GROUP_ID = '/subscriptions/11111111-1111-1111-1111-111111111111/resourceGroups/rg'

export interface Conversion {
  readonly files: Files
  /** The arguments of each azapi resource of an ARM type, under the given inputs. */
  readonly resourcesOf: (armType: string, inputs?: JsonObject) => Record<string, Json | undefined>[]
}

/** A lookup of the resource itself. Left unknown, it would make all that is merged with it unknown. */
const OWN_LOOKUP = /data\.azapi_resource(?:_list)?\.(\w*(?:_current|configuration|granted))(\[[\w.]+\])?\.output/g

function outputOf(label: string, code: string, live: JsonObject): Json {
  const lookup = parseHcl('main.tf', code).blocks.find(({type, labels}) => type === 'data' && labels[1] === label)
  const queries = Object.entries(constantOf(attributeOf(lookup, 'response_export_values').value))
  return Object.fromEntries(queries.map(([name, query]) => [name, jmespath.search(live, query)]))
}

/** Nor does an app have any settings yet. */
const LISTED_NAMES = /data\.azapi_resource_action\.\w*_names\.output\.\w+/g

/** What only Azure knows is null, as it is before the resource exists. */
function withoutLookups(value: Value): Json {
  if (isMap(value)) return Object.fromEntries([...value].map(([key, item]) => [key, withoutLookups(item)]))
  return isList(value) ? value.map(withoutLookups) : (toJson(value) ?? null)
}

/**
 * Converts a root, against a state that holds the given attributes under each `type.name`. `live` is what each
 * resource finds when it looks itself up.
 */
export function converted(
  code: string,
  deployed?: Readonly<Record<string, JsonObject>>,
  live?: JsonObject,
): Promise<Conversion> {
  const resources = Object.entries(deployed ?? {}).map(([address, attributes]) => {
    const [type, name] = address.split('.')
    const provider = 'provider["registry.terraform.io/hashicorp/azurerm"]'
    return {mode: 'managed', type, name, provider, instances: [{schema_version: 0, attributes}]}
  })
  const state = JSON.stringify({version: 4, terraform_version: '1.11.4', serial: 1, lineage: 'test', resources})
  const main = `terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "~> 4.0" }
  }
}

provider "azurerm" {
  features {}
}

resource "azurerm_resource_group" "this" {
  name     = "rg"
  location = "westeurope"
}

${code}
`
  return withSandbox({files: {'main.tf': main, '../state.json': state}, providers: []}, async (box) => {
    await convert({dir: box.root, state: box.path('../state.json'), env: box.env, ...PAID})
    const files = box.files()
    return {files, resourcesOf: await evaluated(box.read('main.tf'), live, files)}
  })
}

/** Reads the resources of a converted `main.tf`, beside any other files. */
export function evaluated(text: string, live?: JsonObject, files: Files = {}): Promise<Conversion['resourcesOf']> {
  const answer = (_: string, label: string) => `[${JSON.stringify(live ? outputOf(label, text, live) : null)}][0]`
  const main = text.replaceAll(LISTED_NAMES, '[]').replaceAll(OWN_LOOKUP, answer)
  return withSandbox({files: {...files, 'main.tf': main}, providers: []}, async (box) => {
    const tree = await loadModuleTree(box.root)
    return (armType: string, inputs: JsonObject = {}) => {
      const variables = new Map(Object.entries(inputs).map(([name, value]) => [name, fromJson(value)]))
      const {instances} = new Evaluation(tree, {variables, workspace: 'default'}).list(
        ({mode, type}) => mode === 'managed' && type === 'azapi_resource',
      )
      return instances
        .filter((instance) => String(instance.argument('type')).startsWith(`${armType}@`))
        .map((instance) => ({
          key: instance.address.key,
          ...Object.fromEntries(
            instance.argumentNames().map((name) => [name, withoutLookups(instance.argument(name))]),
          ),
        }))
    }
  })
}
