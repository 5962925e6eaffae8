import {join} from 'node:path'

import {findBinary} from '../../scripts/tools/find.js'
import {type Files, fixture, readFiles, type Sandbox, succeeded} from '../support/index.js'

/** Three units under repo/live, two of them on one module, with the states that real azurerm wrote. */
export const CASE = fixture('terragrunt')
export const UNITS = ['dev/registry', 'prod/registry', 'dev/app'].map((name) => `repo/live/${name}`)
export const MODULE = 'repo/modules/registry/main.tf'
export const ROOT = 'repo/live/root.hcl'
export const SUBSCRIPTION = '11111111-1111-1111-1111-111111111111'

export const caseFile = (path: string): string => readFiles(CASE)[path] ?? ''

/** The registry alone, in a group that it is told the name of. */
export const BY_GROUP_NAME = caseFile(MODULE)
  .replace(
    /resource "azurerm_resource_group" "this" \{.*?\n\}/s,
    'variable "resource_group_name" {\n  type = string\n}',
  )
  .replace('azurerm_resource_group.this.name', 'var.resource_group_name')

/** A state of no resources. */
export const stateWith = (outputs: Record<string, string>, more: object = {}): string =>
  JSON.stringify({
    version: 4,
    terraform_version: '1.11.0',
    serial: 1,
    lineage: 'a5f3c1de-0000-4000-8000-000000000000',
    outputs: Object.fromEntries(
      Object.entries(outputs).map(([name, value]) => [name, {value, type: 'string', ...more}]),
    ),
    resources: [],
  })

export async function terragrunt(box: Sandbox, unit: string, ...args: string[]): Promise<string> {
  const env = {TG_NON_INTERACTIVE: 'true', TG_NO_COLOR: 'true'}
  return succeeded(await box.run(findBinary('terragrunt') ?? 'terragrunt', args, {cwd: unit, env})).stdout
}

/** What Terragrunt's own plan adds, changes and destroys, and how much it imports. */
export async function planOf(box: Sandbox, unit: string): Promise<string> {
  const file = join(box.dir, 'unit.tfplan')
  await terragrunt(box, unit, 'plan', `-out=${file}`)
  const plan: {resource_changes?: {change: {actions: string[]; importing?: object}}[]} = JSON.parse(
    await terragrunt(box, unit, 'show', '-json', file),
  )
  const changes = (plan.resource_changes ?? []).map(({change}) => change)
  const counts = ['create', 'update', 'delete'].map(
    (one) => changes.filter(({actions}) => actions.includes(one)).length,
  )
  return `${counts.join('/')}, ${changes.filter(({importing}) => importing).length} imported`
}

/** The paths whose text differs, or that only one side has. Resume records do not count. */
export function changed(before: Files, after: Files): string[] {
  const paths = Object.keys({...before, ...after}).filter((path) => !path.includes('.azshift/'))
  return paths.filter((path) => before[path] !== after[path]).sort()
}
