import {readdirSync} from 'node:fs'

import {readRecorded} from './recorded.js'
import type {Route, Service, TypeBehaviour} from './service.js'

export interface Services {
  /** By ARM type, in lower case. */
  readonly types: ReadonlyMap<string, TypeBehaviour & {readonly file?: string}>
  readonly routes: readonly (Route & {readonly file: string})[]
}

export const SERVICES_DIR = new URL('services/', import.meta.url)

/** Every file in `services/`, so that adding one edits no other. */
export async function loadServices(): Promise<Services> {
  const types = new Map<string, TypeBehaviour & {file?: string}>()
  const routes = []
  for (const file of readdirSync(SERVICES_DIR).sort()) {
    if (!file.endsWith('.ts')) continue
    const {default: service}: {default: Service} = await import(new URL(file, SERVICES_DIR).href)
    routes.push(...(service.routes ?? []).map((route) => ({...route, file})))
    for (const [type, behaviour] of Object.entries(service.types ?? {})) {
      const other = types.get(type.toLowerCase())
      if (other) throw new Error(`${type} is emulated twice: in ${other.file} and in ${file}`)
      types.set(type.toLowerCase(), {...behaviour, file})
    }
  }
  for (const [type, recorded] of Object.entries(readRecorded())) types.set(type, {...types.get(type), recorded})
  return {types, routes}
}
