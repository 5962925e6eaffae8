import type {Module, ResourceDeclaration} from '../../config/module-tree.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import type {FileEdit} from '../../model/files/file-edit.js'
import {argumentOf} from '../draft/azapi-block.js'
import type {Conversion} from '../draft/conversion.js'
import type {Replacement} from '../draft/drafter.js'
import {Attempt} from './attempt.js'
import {declareInputs, type InputChanges} from './inputs.js'
import {mirrorProviderMap, mirrorProviders} from './providers.js'
import {followRenames, type Successor} from './refactorings.js'
import {addRequirements} from './requirements.js'
import type {Run} from './run.js'

export interface ModuleResult {
  readonly module: Module
  readonly replacements: readonly Replacement[]
  readonly inputs: InputChanges
  /** The attributes that whole objects no longer have. */
  readonly dropped: ReadonlyMap<Conversion, readonly string[]>
  /** It, or a module below it, has moved something to azapi. */
  readonly usesAzapi: boolean
  readonly edits: readonly FileEdit[]
  readonly diagnostics: readonly Diagnostic[]
}

/** Converts all that can be, in a module whose callees are done. */
export function convertModule(
  module: Module,
  run: Run,
  done: ReadonlyMap<Module, ModuleResult>,
  successors: Map<ResourceDeclaration, Successor>,
): ModuleResult {
  const {edit, replacements, references} = settledAttempt(module, run)
  const diagnostics: Diagnostic[] = []
  for (const {conversion, isMoved} of replacements) {
    if (conversion.target) successors.set(conversion.candidate.resource, {name: conversion.target, isMoved})
  }
  followRenames(module, run.estate, edit, (resource) => successors.get(resource))

  const needingAzapi = [...module.calls.values()].filter(({name}) => {
    const callee = run.estate.calleeOf(module, name)
    return callee && done.get(callee)?.usesAzapi
  })
  const usesAzapi = replacements.length > 0 || needingAzapi.length > 0 || wasConverted(module)
  const mapsChanged = needingAzapi.filter((call) => mirrorProviderMap(call, edit)).length > 0
  const mirrored = usesAzapi && mirrorProviders(module, edit, (value) => references.rewrite(value, {}), diagnostics)
  const hasClient = [...references.used].some(
    (name) => name.startsWith('data.azapi_client_config.') && !module.resources.has(name),
  )
  const isPinned = needingAzapi.length > 0 && module.requiredProviders.has('azapi')
  if (replacements.length > 0 || mapsChanged || mirrored || hasClient || isPinned) {
    diagnostics.push(...addRequirements(module, edit, terraformNeeded(replacements)))
  }
  const inputs = declareInputs(module, run.interfaces.of(module), references.used, edit)
  run.inputChanges.set(module, inputs)
  return {module, replacements, inputs, dropped: references.dropped, usesAzapi, edits: edit.fileEdits(), diagnostics}
}

/** Each obstacle takes at least one block out, so this ends. */
function settledAttempt(module: Module, run: Run): Attempt {
  for (;;) {
    const attempt = new Attempt(module, run)
    if (attempt.obstacles.found.length === 0) return attempt
    const blamed = attempt.obstacles.found.flatMap((obstacle) =>
      obstacle.resource && run.selection.converts(obstacle.resource) ? [[obstacle.resource, obstacle] as const] : [],
    )
    if (blamed.length === 0) {
      throw new Error('An obstacle names no block that is being converted.', {cause: attempt.obstacles.found[0]})
    }
    for (const [resource, obstacle] of blamed) {
      if (!run.selection.stays.has(resource)) run.selection.stays.set(resource, obstacle)
    }
    for (const [resource, obstacle] of blamed) run.selection.exclude(resource, obstacle)
  }
}

/** By an earlier run, perhaps from another root. */
function wasConverted({moved, removed, resources}: Module): boolean {
  const leavesAzurerm = [...moved, ...removed].some(
    ({from}) => from.kind === 'resource' && from.resource.type.startsWith('azurerm_'),
  )
  return leavesAzurerm && [...resources.values()].some(({type}) => type === 'azapi_resource')
}

/** Moves between types came in 1.8, and write-only arguments in 1.11. */
function terraformNeeded(replacements: readonly Replacement[]): string | undefined {
  if (replacements.some(({blocks}) => blocks.some((block) => argumentOf(block, 'sensitive_body')))) return '1.11'
  if (replacements.length === 0) return undefined
  return replacements.some(({isMoved}) => isMoved) ? '1.8' : '1.7'
}
