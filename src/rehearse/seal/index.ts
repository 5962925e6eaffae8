import {join} from 'node:path'

import {AZAPI_VERSION} from '../../catalog/ids/azapi-types.js'
import type {ModuleNode, ModuleTree} from '../../config/module-tree.js'
import {providerBlocks} from '../../convert/module/providers.js'
import {printAssignment} from '../../hcl/print.js'
import {attributeOf, blocksOf, type Expression} from '../../hcl/syntax.js'
import {expressionsIn, stepName, traversalsIn} from '../../hcl/walk.js'
import type {FileEdit} from '../../model/files/file-edit.js'
import {quoteHcl} from '../../model/text/hcl-string.js'
import {ModuleSeal} from './module.js'
import {type Cut, SealedFile} from './sealed-file.js'

export type {Cut}

export interface SealOptions {
  /** Whether the imports that azshift generated stay. Any other import names something real. */
  readonly keepsImports?: boolean
}

export interface Sealed {
  /** One for every file of every module, changed or not, so that Terraform reads none but these. */
  readonly edits: readonly FileEdit[]
  readonly cuts: readonly Cut[]
  /** The root's variables that the sealed code reads. The rest, such as credentials, need no value. */
  readonly inputs: readonly string[]
}

const OWN_FILE = 'azshift.rehearsal.tf'

// One init must serve the old code and the new, and a module can list its providers only once.
const AZAPI_FOLDER = '.azshift-rehearsal'
const AZAPI_CALL = `module "azshift_rehearsal" {\n  source = "./${AZAPI_FOLDER}"\n}\n`
const AZAPI_NEED = `terraform {
  required_providers {
    azapi = { source = "Azure/azapi", version = "~> ${AZAPI_VERSION}" }
  }
}
`

/** The code, less all that could reach anything but the emulator. Throws if that cannot be taken out. */
export function seal({root, nodes}: ModuleTree, {keepsImports = false}: SealOptions = {}): Sealed {
  const distinct = new Map(nodes.toReversed().map((node) => [node.module, node]))
  const sealed = [...distinct.values()].reverse().map((node) => sealModule(node, node === root, keepsImports))
  return {
    edits: [
      ...sealed.flatMap(({edits}) => edits),
      {path: join(root.module.dir, AZAPI_FOLDER, OWN_FILE), before: undefined, after: AZAPI_NEED},
    ],
    cuts: sealed.flatMap(({cuts}) => cuts),
    inputs: sealed[0]?.inputs ?? [],
  }
}

function sealModule(node: ModuleNode, isRoot: boolean, keepsImports: boolean): Sealed {
  const {module} = node
  const sealing = new ModuleSeal(node, keepsImports)
  const files = module.files.map((file) => new SealedFile(file))
  for (const file of files) sealing.seal(file)

  const locals = sealing.standIns.locals()
  const inputs = inputsRead(node, [...sealing.kept, ...locals.map(([, value]) => value)])
  const added = [
    locals.length > 0 && `locals {\n${locals.map(([name, value]) => printAssignment(name, value)).join('\n')}\n}\n`,
    ...(isRoot ? [...freedVariables(files, inputs), keptProvider(node), AZAPI_CALL] : []),
  ].filter(Boolean)
  const own = {path: join(module.dir, OWN_FILE), before: undefined, after: added.join('\n')}
  return {
    edits: [...files.map(({edit}) => edit), ...files.flatMap(shadowedBy), ...(added.length > 0 ? [own] : [])],
    cuts: files.flatMap(({cuts}) => cuts),
    inputs,
  }
}

/** A variable's validation may read another. */
function inputsRead({module}: ModuleNode, kept: readonly Expression[]): string[] {
  const namesIn = (values: readonly Expression[]): string[] =>
    values.flatMap(traversalsIn).flatMap(({root, steps}) => (root === 'var' && stepName(steps[0])) || [])
  const validated = [...module.variables].flatMap(([name, {block}]) =>
    namesIn(expressionsIn(block)).filter((other) => other !== name),
  )
  return [...new Set([...namesIn(kept), ...validated])]
}

/** Takes out each required variable that nothing reads any more, and gives its declaration as an optional one. */
function freedVariables(files: readonly SealedFile[], inputs: readonly string[]): string[] {
  const names = files
    .filter(({source}) => source.syntax === 'native')
    .flatMap((file) =>
      blocksOf(file.source, 'variable').flatMap((block) => {
        const [name = ''] = block.labels
        if (inputs.includes(name) || attributeOf(block, 'default')) return []
        file.cut(block)
        return name
      }),
    )
  return [...new Set(names)].map((name) => `variable ${quoteHcl(name)} {\n  default = null\n}\n`)
}

/** A converted example has none, but whoever deployed it keeps azurerm until the upgrade is applied. */
function keptProvider({module}: ModuleNode): false | string {
  const hasDefault = providerBlocks(module, 'azurerm').some(({block}) => !attributeOf(block, 'alias'))
  return !hasDefault && 'provider "azurerm" {\n  features {}\n}\n'
}

/** `x.tofu` hides `x.tf` from azshift as from OpenTofu, but Terraform would run it. */
function shadowedBy({source: {path}}: SealedFile): FileEdit[] {
  const hidden = path.replace(/\.tofu(\.json)?$/, '.tf$1')
  return hidden === path ? [] : [{path: hidden, before: undefined, after: undefined}]
}
