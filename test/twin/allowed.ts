import {existsSync, readdirSync} from 'node:fs'

import type {Service} from '../../src/catalog/service.js'
import {lineOf} from './report.js'
import type {Finding} from './twin.js'

/** A difference that loses nothing, hides nothing and fails nothing. */
export interface Allowance {
  /** Types less `azurerm_`. With none, every type that the file is for. */
  readonly types?: readonly string[]
  /** Is tested against a difference as the report words it: `CASE => WHAT DIFFERS`. */
  readonly matches: RegExp
  readonly reason: string
}

const SERVICES = new URL('../../src/catalog/services/', import.meta.url)

/** By type less `azurerm_`, its service's folder in the catalogue. */
export async function servicesByType(): Promise<Map<string, string>> {
  const services = new Map<string, string>()
  for (const folder of readdirSync(SERVICES).filter((name) => !name.endsWith('.ts'))) {
    const {entries = {}}: Service = await import(new URL(`${folder}/index.ts`, SERVICES).href)
    for (const name of Object.keys(entries)) services.set(name, folder)
  }
  return services
}

/** Those in `allowed/SERVICE.ts`, and those in `allowed/every-service.ts`. */
async function allowancesOf(service: string): Promise<Allowance[]> {
  const files = [service, 'every-service']
    .map((name) => new URL(`allowed/${name}.ts`, import.meta.url))
    .filter(existsSync)
  const modules: {default: Allowance[]}[] = await Promise.all(files.map((file) => import(file.href)))
  return modules.flatMap((module) => module.default)
}

export async function allowancesByType(): Promise<Map<string, Allowance[]>> {
  const pending = [...(await servicesByType())].map(
    async ([name, service]) => [name, await allowancesOf(service)] as const,
  )
  return new Map(await Promise.all(pending))
}

export function allowanceFor(name: string, finding: Finding, allowances: readonly Allowance[]): Allowance | undefined {
  return allowances.find(({types, matches}) => (types?.includes(name) ?? true) && matches.test(lineOf(finding)))
}
