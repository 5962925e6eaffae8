import {existsSync, readdirSync} from 'node:fs'
import {basename, join} from 'node:path'

import {AzshiftError} from '../../model/diagnostic.js'
import {isAutomaticVariableFile, isVariableFile} from '../../model/files/file-names.js'
import {shortPath} from '../../report/diagnostics.js'
import {Discovery} from '../../workflows/batch/discover.js'
import type {RootOptions} from '../../workflows/root/options.js'
import {withRoot} from '../../workflows/root/root.js'
import {usedWorkspaces} from '../../workflows/root/workspaces.js'
import {pickOne, say} from './prompts.js'

export interface ChosenRoot {
  readonly options: RootOptions
  /** Those that share the code, and so need imports of their own. */
  readonly otherWorkspaces: readonly string[]
}

/** Asks for the root, its workspace and its variables, where there is a choice and no flag has made it. */
export async function chooseRoot(given: RootOptions): Promise<ChosenRoot> {
  const dir = given.state === undefined ? await chooseDir(given.dir) : given.dir
  const {workspace, others} = await chooseWorkspace({...given, dir})
  const varFiles = given.varFiles ?? (await chooseVarFile(dir, workspace))
  return {options: {...given, dir, workspace, varFiles}, otherWorkspaces: others}
}

async function chooseDir(top: string): Promise<string> {
  const dirs = (await new Discovery().roots(top, process.cwd())).map(({dir}) => shortPath(dir))
  const [only] = dirs
  if (only === undefined) {
    const remedy = 'Start azshift in a folder of Terraform code, or name one: azshift wizard DIR.'
    throw new AzshiftError({code: 'no-roots', message: 'No root module was found.', remedy, place: {file: top}})
  }
  if (dirs.length === 1) return only
  say(`There are ${dirs.length} roots here. azshift batch migrates them all at once.`)
  return pickOne(
    'Which root?',
    dirs.map((dir) => ({name: dir, value: dir})),
  )
}

async function chooseWorkspace(options: RootOptions): Promise<{workspace: string | undefined; others: string[]}> {
  if (options.state !== undefined) return {workspace: options.workspace, others: []}
  const [selected, names] = await withRoot(options, (root) => Promise.all([root.workspace(), usedWorkspaces(root)]))
  const choices = names
    .toSorted((a, b) => Number(b === selected) - Number(a === selected))
    .map((name) => ({name, value: name}))
  const workspace = options.workspace ?? (names.length > 1 ? await pickOne('Which workspace?', choices) : names[0])
  const needsNoFlag = workspace === 'default' && names.length === 1 && selected === 'default'
  return {workspace: needsNoFlag ? undefined : workspace, others: names.filter((name) => name !== workspace)}
}

const VAR_FOLDERS = ['.', 'env', 'envs', 'environments', 'tfvars', 'vars']

/** Terraform reads terraform.tfvars and *.auto.tfvars by itself. */
async function chooseVarFile(dir: string, workspace = 'default'): Promise<string[] | undefined> {
  const files = VAR_FOLDERS.map((folder) => join(dir, folder))
    .flatMap((folder) => (existsSync(join(folder, '/')) ? readdirSync(folder).map((name) => join(folder, name)) : []))
    .filter((path) => isVariableFile(path) && !isAutomaticVariableFile(path))
  if (files.length === 0) return undefined
  const isLikely = (path: string): number => Number(basename(path).startsWith(`${workspace}.`))
  const choices = files.sort((a, b) => isLikely(b) - isLikely(a)).map((path) => ({name: path, value: [path]}))
  return pickOne<string[] | undefined>('Which variables do you plan with?', [
    ...choices,
    {name: 'None of these', value: undefined},
  ])
}
