import {existsSync, readdirSync} from 'node:fs'
import {basename, join, resolve} from 'node:path'

import {GENERATED_FILES} from '../../blocks/generated-file.js'
import type {Module, ModuleTree} from '../../config/module-tree.js'
import {refuseUnfinished} from '../../edits/journal.js'
import {attributeOf, type Block, blocksOf, stringArgument} from '../../hcl/syntax.js'
import {AzshiftError} from '../../model/diagnostic.js'
import type {FileEdit} from '../../model/files/file-edit.js'
import {isCodeFile, isOverrideFile} from '../../model/files/file-names.js'
import {textIfAny} from '../../model/files/text-if-any.js'
import {quoteHcl} from '../../model/text/hcl-string.js'
import {LOCK_FILE} from '../../terraform/lock-file.js'
import {lastOverrideName} from '../../terraform/override-name.js'
import type {RootOptions} from './options.js'

const settingsOf = (module: Module): Block[] => module.settings.map(({block}) => block)

/** False proves that the state is a plain local one, with no need to load the parser. */
export function mayConfigureState(dir: string): boolean {
  const files = readdirSync(dir).filter(isCodeFile)
  return files.some((name) => /\b(backend|cloud|encryption|state_store)\b/.test(textIfAny(join(dir, name)) ?? ''))
}

/** The backend that is in force: an override file's beats the others. A `cloud` block has the type `cloud`. */
export function backendOf(module: Module): {type: string; block: Block} | undefined {
  const block = module.files
    .toSorted((a, b) => Number(isOverrideFile(a.path)) - Number(isOverrideFile(b.path)))
    .flatMap((file) => blocksOf(file, 'terraform').flatMap(({blocks}) => blocks))
    .findLast(({type}) => ['backend', 'cloud', 'state_store'].includes(type))
  return block && {type: block.labels[0] ?? block.type, block}
}

/** With no backend to configure and no state given, each workspace has one place for its state. */
export function isNamedByWorkspace(module: Module, {state}: RootOptions): boolean {
  return state === undefined && backendOf(module) === undefined
}

export function declaresEncryption(module: Module): boolean {
  return settingsOf(module).some((block) => blocksOf(block, 'encryption').length > 0)
}

export function requiredVersions(tree: ModuleTree): string[] {
  const blocks = tree.nodes.flatMap(({module}) => settingsOf(module))
  return [...new Set(blocks.flatMap((block) => stringArgument(block, 'required_version') ?? []))]
}

export function isOpenTofuRoot(dir: string): boolean {
  const own = readdirSync(dir).some((name) => /\.tofu(\.json)?$|^\.opentofu-version$/.test(name))
  return own || (textIfAny(join(dir, LOCK_FILE))?.includes('"registry.opentofu.org/') ?? false)
}

/** Each local module's folder as its caller spells it, which may lead through links. */
export function localModulePaths(tree: ModuleTree): string[] {
  const paths = tree.nodes.flatMap(({module, caller}) =>
    caller && !module.downloaded ? [resolve(caller.node.module.dir, caller.call.source), module.dir] : [],
  )
  return [...new Set(paths)].filter((path) => existsSync(path))
}

export function hasMissingModules(tree: ModuleTree): boolean {
  return tree.nodes.some(({module, children}) => children.size < module.calls.size)
}

/** Equal for two trees when one `init` serves both. */
export function initSignature(tree: ModuleTree): string {
  const needs = tree.nodes.flatMap(({path, module}) => [
    ...[...module.calls.values()].map((call) => [
      ...path,
      call.name,
      call.source,
      stringArgument(call.block, 'version'),
    ]),
    ...[...module.requiredProviders].map(([name, {source, version}]) => [name, source, version]),
    ...[...module.resources.values()].map(({type}) => [type.split('_')[0]]),
  ])
  return [...new Set(needs.map((need) => JSON.stringify(need)))].sort().join()
}

/** The providers whose sources the code states, each as `namespace/type`. */
export function requiredProviders(tree: ModuleTree): string[] {
  const sources = tree.nodes.flatMap(({module}) =>
    [...module.requiredProviders.values()].flatMap(({source}) => source ?? []),
  )
  const names = sources.map((source) => source.toLowerCase().split('/').slice(-2).join('/'))
  return [...new Set(names)].filter((name) => name.includes('/') && !name.startsWith('builtin/'))
}

/** A provider block beats `ARM_IGNORE_NO_OP_CHANGES`, and an override file beats the block. */
export function suppressionOverrides(tree: ModuleTree): FileEdit[] {
  const modules = new Set(tree.nodes.map(({module}) => module).filter(({downloaded, unit}) => !downloaded || unit))
  return [...modules].flatMap(({dir, providers}) => {
    const blocks = providers
      .filter(({block}) => attributeOf(block, 'ignore_no_op_changes'))
      .map(({block}) => {
        const alias = stringArgument(block, 'alias')
        const aliasLine = alias === undefined ? '' : `alias = ${quoteHcl(alias)}\n`
        return `provider ${quoteHcl(block.labels[0] ?? 'azapi')} {\n${aliasLine}ignore_no_op_changes = false\n}\n`
      })
    if (blocks.length === 0) return []
    return [{path: join(dir, lastOverrideName(dir, 'unsuppressed')), before: undefined, after: blocks.join('')}]
  })
}

/** A root that adopts resources with its own `import` blocks has a first plan worth grading before it has a state. */
export function importsByHand(root: Module): boolean {
  return root.imports.some(({file}) => basename(file.path) !== GENERATED_FILES.imports.name)
}

/**
 * In the wrong folder, a pipeline would otherwise pass with nothing done. It would also pass on a module that a killed
 * run in another root left half edited.
 */
export function requireCode(tree: ModuleTree): ModuleTree {
  for (const module of new Set(tree.nodes.map((node) => node.module))) {
    if (!module.downloaded) refuseUnfinished(module.dir)
  }
  const {files, dir} = tree.root.module
  if (files.length > 0) return tree
  throw new AzshiftError({
    code: 'no-code',
    message: 'This folder has no Terraform files.',
    remedy: 'Name the folder that holds the code as DIR.',
    place: {file: dir},
  })
}
