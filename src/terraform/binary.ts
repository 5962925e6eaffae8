import {accessSync, constants, statSync} from 'node:fs'
import {delimiter, dirname, join, resolve} from 'node:path'

import {AzshiftError} from '../model/diagnostic.js'
import {textIfAny} from '../model/files/text-if-any.js'
import type {Product} from '../model/run/product.js'
import {meetsConstraint} from '../model/version-constraint.js'
import {run, type Runner} from './process.js'

export interface Binary {
  readonly path: string
  readonly product: Product
  readonly version: string
}

export interface BinaryRequest {
  readonly runner: Runner
  readonly dir: string
  /** The binary that the user named. */
  readonly named: string | undefined
  /** Every `required_version` in the module tree. */
  readonly constraints: readonly string[]
  readonly prefersOpenTofu: boolean
  /** Downloads a Terraform that meets the constraints, and returns its path; undefined if that is not allowed. */
  readonly install: (constraints: readonly string[]) => Promise<string | undefined>
}

const PIN_FILES = {Terraform: '.terraform-version', OpenTofu: '.opentofu-version'}

/** The first versions that can move a resource from one type to another. */
export const MOVES_ACROSS_TYPES = {Terraform: '>= 1.8.0', OpenTofu: '>= 1.10.0'}

/** The named binary, else the best on PATH that the code allows, else a download. */
export async function chooseBinary(request: BinaryRequest): Promise<Binary> {
  if (request.named !== undefined) return namedBinary(request.named, request)

  const names = request.prefersOpenTofu ? ['tofu', 'terraform'] : ['terraform', 'tofu']
  const unfit: Binary[] = []
  const old: Binary[] = []
  for (const path of names.flatMap((name) => onPath(name, request.runner))) {
    const binary = await identify(path, request)
    if (!binary) continue
    if (!demandsOn(binary.product, request).every((each) => meetsConstraint(binary.version, each))) unfit.push(binary)
    else if (meetsConstraint(binary.version, MOVES_ACROSS_TYPES[binary.product])) return binary
    else old.push(binary)
  }
  if (old[0]) return old[0]

  const installed = await request.install(demandsOn('Terraform', request))
  if (installed !== undefined) return namedBinary(installed, request)
  const found = unfit.map(({product, version}) => `${product} ${version}`).join(' and ')
  const demands = [...new Set(unfit.flatMap(({product}) => demandsOn(product, request)))].join(', ')
  throw new AzshiftError({
    code: 'terraform-missing',
    message: found ? `PATH has ${found}, but the code asks for ${demands}.` : 'There is no terraform or tofu on PATH.',
    remedy: 'Name a binary with --terraform, or let azshift download one with --install-terraform.',
  })
}

async function namedBinary(named: string, request: BinaryRequest): Promise<Binary> {
  const path = /[/\\]/.test(named) ? resolve(named) : (onPath(named, request.runner)[0] ?? resolve(named))
  const binary = await identify(path, request)
  if (binary) return binary
  throw new AzshiftError({
    code: 'terraform-missing',
    message: isExecutable(path) ? 'This program is neither Terraform nor OpenTofu.' : 'There is no such program.',
    remedy: 'Give --terraform the path of a terraform or tofu binary.',
    place: {file: named},
  })
}

function demandsOn(product: Binary['product'], {dir, constraints}: BinaryRequest): readonly string[] {
  const pinned = (file: string): string | undefined => /^v?(\d+\.\d+\.\d+\S*)/.exec(nearest(dir, file) ?? '')?.[1]
  // A root that pins Terraform only is not met by any OpenTofu that happens to be installed.
  const pin = pinned(PIN_FILES[product]) ?? pinned(PIN_FILES.Terraform)
  return pin === undefined ? constraints : [...constraints, `= ${pin}`]
}

/** Version managers look upwards from the working folder. */
function nearest(dir: string, file: string): string | undefined {
  return textIfAny(join(dir, file))?.trim() ?? (dirname(dir) === dir ? undefined : nearest(dirname(dir), file))
}

export function onPath(name: string, {env}: Runner): string[] {
  const file = process.platform === 'win32' && !name.endsWith('.exe') ? `${name}.exe` : name
  const folders = (env.PATH ?? env.Path ?? '').split(delimiter).filter(Boolean)
  return [...new Set(folders.map((folder) => resolve(folder, file)))].filter(isExecutable)
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK)
    return statSync(path).isFile()
  } catch {
    return false
  }
}

async function identify(path: string, {runner, dir}: BinaryRequest): Promise<Binary | undefined> {
  if (!isExecutable(path)) return undefined
  const {stdout} = await run(runner, path, ['version'], {cwd: dir, env: {TF_CLI_ARGS: ''}})
  const [, name, version] = /^(Terraform|OpenTofu) v(\d+\.\d+\.\d+\S*)/m.exec(new TextDecoder().decode(stdout)) ?? []
  return version === undefined ? undefined : {path, product: name === 'OpenTofu' ? name : 'Terraform', version}
}
