import {readdirSync} from 'node:fs'
import {basename, dirname, join} from 'node:path'

import {glob} from 'tinyglobby'

import type {Module} from '../../config/module-tree.js'
import {printAssignment} from '../../hcl/print.js'
import {AzshiftError} from '../../model/diagnostic.js'
import {isAutomaticVariableFile, isCodeFile} from '../../model/files/file-names.js'
import {quoteHcl} from '../../model/text/hcl-string.js'
import {ShadowTree} from '../../terraform/shadow-tree.js'

/** A root to deploy. */
export interface RootToRehearse {
  readonly name: string
  readonly dir: string
  /** Read before those that the user names. */
  readonly varFiles: readonly string[]
}

export interface ModuleCopy {
  readonly dir: string
  readonly subjects: readonly RootToRehearse[]
  /** Text with the copy's paths spelled as the user's. */
  unmask(text: string): string
}

const GIVEN_CALL = 'examples/given-variables'

/** The module's repository with no state in it, and its examples or else one call of it. */
export async function copyOfModule(module: Module, names: readonly string[], folder: string): Promise<ModuleCopy> {
  const find = (pattern: string): Promise<string[]> =>
    glob(pattern, {
      cwd: module.dir,
      absolute: true,
      ignore: ['**/node_modules/**'],
      followSymbolicLinks: false,
      onlyFiles: false,
      expandDirectories: false,
    })
  const states = await find('**/terraform.tfstate{,.d}')
  const examples = chosen(
    [...new Set((await find('examples/*/*')).filter(isCodeFile).map((file) => dirname(file)))].sort(),
    names,
  )
  const tree = new ShadowTree(join(folder, 'tree'), [folder, ...states.map((path) => path.replace(/\/$/, ''))])
  for (const dir of [...examples, module.dir]) tree.copy(dir)

  const subjects = examples.map((dir) => ({
    name: `examples/${basename(dir)}`,
    dir: tree.pathOf(dir),
    varFiles: [] as string[],
  }))
  if (subjects.length === 0) {
    tree.write(join(module.dir, GIVEN_CALL, 'main.tf'), callOf(module))
    const varFiles = readdirSync(module.dir).filter(isAutomaticVariableFile)
    const ordered = varFiles.toSorted((a, b) => Number(a.includes('.auto.')) - Number(b.includes('.auto.')))
    subjects.push({
      name: 'the given variables',
      dir: tree.pathOf(join(module.dir, GIVEN_CALL)),
      varFiles: ordered.map((name) => join(module.dir, name)),
    })
  }
  return {
    dir: tree.pathOf(module.dir),
    subjects,
    unmask: (text) => tree.unmask(text),
  }
}

function chosen(dirs: readonly string[], names: readonly string[]): readonly string[] {
  const wanted = names.map((name) => basename(name))
  const known = dirs.map((dir) => basename(dir))
  const unknown = wanted.filter((name) => !known.includes(name))
  if (unknown.length === 0) return wanted.length > 0 ? dirs.filter((dir) => wanted.includes(basename(dir))) : dirs
  throw new AzshiftError({
    code: 'no-example',
    message: `There is no example called ${unknown.join(' or ')}.`,
    remedy:
      known.length > 0
        ? `Name one of these: ${known.join(', ')}.`
        : 'Leave out --example, and give the inputs with --var or --var-file.',
  })
}

/** A root that has the module's own variables, and passes each of them on. */
function callOf({variables}: Module): string {
  const declarations = [...variables].map(([name, {block}]) => {
    const kept = block.attributes.filter((attribute) =>
      ['default', 'ephemeral', 'sensitive', 'type'].includes(attribute.name),
    )
    return `variable ${quoteHcl(name)} {\n${kept.map((one) => `${printAssignment(one.name, one.value)}\n`).join('')}}\n`
  })
  const passed = [...variables.keys()].map((name) => `  ${name} = var.${name}\n`).join('')
  return [
    'provider "azurerm" {\n  features {}\n}\n',
    `module "this" {\n  source = "../.."\n${passed}}\n`,
    ...declarations,
  ].join('\n')
}
