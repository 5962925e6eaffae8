import * as fs from 'node:fs'
import {basename, isAbsolute, join} from 'node:path'

import {textIfAny} from '../model/files/text-if-any.js'
import {isJsonList, isJsonObject, type Json, type JsonObject} from '../model/json/json.js'
import type {LockedProvider} from './lock-file.js'

/** Where `init` notes which backend it set up. It holds no resources. */
export const BACKEND_RECORD = 'terraform.tfstate'

function jsonIfAny(path: string): Json | undefined {
  try {
    return JSON.parse(textIfAny(path) ?? '') as Json
  } catch {
    return undefined
  }
}

/** The backend that `init` last set up, with any `-backend-config` merged in. Its settings may hold secrets. */
export function initialisedBackend(dataDir: string): {type: string; config: JsonObject} | undefined {
  const record = jsonIfAny(join(dataDir, BACKEND_RECORD))
  const backend = isJsonObject(record) ? record.backend : undefined
  if (!isJsonObject(backend) || typeof backend.type !== 'string') return undefined
  return {type: backend.type, config: isJsonObject(backend.config) ? backend.config : {}}
}

export function selectedWorkspace(dataDir: string): string {
  return textIfAny(join(dataDir, 'environment'))?.trim() || 'default'
}

/** The folders that `init -plugin-dir` was given. */
export function pluginDirs(dataDir: string): string[] {
  const dirs = jsonIfAny(join(dataDir, 'plugin_path'))
  return isJsonList(dirs) ? dirs.filter((dir) => typeof dir === 'string') : []
}

/** Whether `init` has installed some version of each of these providers, which are given as `namespace/type`. */
export function hasProviders(dataDir: string, names: readonly string[]): boolean {
  const dir = join(dataDir, 'providers')
  if (!fs.existsSync(dir)) return false
  const hosts = fs.readdirSync(dir)
  return names.every((name) => hosts.some((host) => fs.existsSync(join(dir, host, name))))
}

/** Links the locked packages only: `init` would install any other anew, through the link. */
export function reuseProviders(from: string, to: string, locked: readonly LockedProvider[]): void {
  for (const {source, version} of locked) {
    const versionDir = join('providers', source, version)
    if (!fs.existsSync(join(from, versionDir))) continue
    fs.mkdirSync(join(to, versionDir), {recursive: true})
    for (const platform of fs.readdirSync(join(from, versionDir))) {
      const installed = join(from, versionDir, platform)
      if (!fs.statSync(installed, {throwIfNoEntry: false})?.isDirectory()) continue
      fs.symlinkSync(fs.realpathSync.native(installed), join(to, versionDir, platform), 'junction')
    }
  }
}

/** Copies the installed modules. `relocate` says where the copy has a local module that was noted by absolute path. */
export function reuseModules(from: string, to: string, relocate: (dir: string) => string): void {
  const manifest = jsonIfAny(join(from, 'modules', 'modules.json'))
  if (!isJsonObject(manifest) || !isJsonList(manifest.Modules)) return
  fs.cpSync(fs.realpathSync.native(join(from, 'modules')), join(to, 'modules'), {
    recursive: true,
    mode: fs.constants.COPYFILE_FICLONE,
    filter: (path) => !['.git', 'modules.json'].includes(basename(path)),
  })
  const Modules = manifest.Modules.map((record) =>
    isJsonObject(record) && typeof record.Dir === 'string' && isAbsolute(record.Dir)
      ? {...record, Dir: relocate(record.Dir)}
      : record,
  )
  fs.writeFileSync(join(to, 'modules', 'modules.json'), JSON.stringify({Modules}))
}

export function reuseBackend(from: string, to: string): boolean {
  const record = textIfAny(join(from, BACKEND_RECORD))
  if (record === undefined) return false
  fs.mkdirSync(to, {recursive: true})
  fs.writeFileSync(join(to, BACKEND_RECORD), record)
  return true
}
