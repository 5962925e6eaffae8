import {dirname, join} from 'node:path'

import type {HclFile} from '../hcl/syntax.js'
import {groupBy} from '../model/collections/multimap.js'
import {compare} from '../model/collections/ordering.js'
import {isCodeFile} from '../model/files/file-names.js'
import type {Unit} from '../terraform/terragrunt/unit.js'
import {declareModule} from './declarations.js'
import {type Overlay, parseFile, readModuleFiles} from './module-files.js'
import type {Module} from './module-tree.js'

/** The root module that Terragrunt lays out for a unit. Its folder is the source's, which other units may share. */
export async function readUnitModule(unit: Unit, overlay: Overlay): Promise<Module> {
  const {dir, sourceDir, copied, generated} = unit
  const byName = new Map<string, HclFile>()
  const nameIn = (folder: string, {path}: HclFile): string => path.slice(folder.length + 1)
  for (const file of await readModuleFiles(sourceDir, overlay)) byName.set(nameIn(sourceDir, file), file)
  for (const file of sourceDir === dir ? [] : await readModuleFiles(dir, overlay)) {
    const name = nameIn(dir, file)
    if (copied.includes(name) || overlay.has(file.path)) byName.set(name, {...file, suppliedBy: 'unit'})
  }
  for (const [name, {text}] of generated) {
    if (text === undefined) {
      byName.delete(name)
    } else if (isCodeFile(name) && dirname(name) === '.') {
      byName.set(name, {...parseFile(join(dir, name), text), suppliedBy: 'generate'})
    }
  }
  const files = [...byName].sort(([a], [b]) => compare(a, b)).map(([, file]) => file)
  return {...declareModule(sourceDir, unit.isDownloaded, files), unit}
}

/** For each folder that is the source of a unit and has other users too, one module with what any of them adds. */
export function joinedSources(modules: readonly Module[]): Module[] {
  return [...groupBy([...new Set(modules)], ({dir}) => dir).values()].flatMap((same) => {
    const [first] = same
    const unit = same.find((module) => module.unit)?.unit
    if (!first || !unit || same.length === 1) return []
    const files = new Map<string, HclFile>()
    for (const file of same.flatMap((module) => module.files)) if (!files.has(file.path)) files.set(file.path, file)
    const joined = declareModule(first.dir, first.downloaded, [...files.values()])
    // Others know a resource by the first module's declaration of it.
    const resources = [...joined.resources].map(([id, resource]) => {
      const known = first.resources.get(id)
      const isSame = known?.file === resource.file && known.overrides.length === resource.overrides.length
      return [id, isSame ? known : resource] as const
    })
    return [{...joined, resources: new Map(resources), unit}]
  })
}
