import {meetsConstraint} from '../../model/version-constraint.js'
import {type Binary, chooseBinary, MOVES_ACROSS_TYPES} from '../../terraform/binary.js'
import type {Runner} from '../../terraform/process.js'
import {prefersOpenTofu} from '../../terraform/terragrunt/folders.js'
import type {RootOptions} from './options.js'
import type {PlannedRoot} from './planner.js'
import {isOpenTofuRoot, requiredVersions} from './settings.js'

export async function binaryFor(
  root: Pick<PlannedRoot, 'config' | 'dir' | 'options' | 'unit'>,
  runner: Runner,
  encrypted: boolean,
): Promise<Binary> {
  const unit = await root.unit()
  const terraform = root.options.terraform ?? unit?.binary
  return chooseBinary({
    runner,
    dir: root.dir,
    named: terraform,
    constraints: terraform === undefined ? requiredVersions(await root.config()) : [],
    prefersOpenTofu: encrypted || isOpenTofuRoot(root.dir) || (unit !== undefined && prefersOpenTofu(root.dir)),
    install: (constraints) => install(root.options, constraints),
  })
}

async function install(options: RootOptions, constraints: readonly string[]): Promise<string | undefined> {
  const {cachedTerraform, installTerraform} = await import('../../terraform/install/index.js')
  const {installTerraform: allowed, env, progress, signal} = options
  const accepts = (version: string): boolean => constraints.every((each) => meetsConstraint(version, each))
  const canMove = (version: string): boolean => meetsConstraint(version, MOVES_ACROSS_TYPES.Terraform)
  const cached = await cachedTerraform((version) => accepts(version) && canMove(version), env)
  if (cached || !allowed) return (cached ?? (await cachedTerraform(accepts, env)))?.path
  const confirm = typeof allowed === 'function' ? allowed : undefined
  const wanted = constraints.join(', ') || 'any version'
  return (await installTerraform({accepts, wanted, confirm, env, progress, signal}))?.path
}
