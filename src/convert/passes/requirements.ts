import type {Declaration, Module} from '../../config/module-tree.js'
import {type Block, blocksOf, type Expression, stringArgument} from '../../hcl/syntax.js'
import {mapChildren} from '../../hcl/walk.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import {isOverrideFile} from '../../model/files/file-names.js'
import {argumentOf, newBlock, withArgument, withNested} from '../draft/block.js'
import {type ModuleDraft, type Replacement, withAppended, withBlockEdited} from '../draft/draft.js'
import {isEditable, OLDEST_AZAPI, raised} from '../module/constraints.js'
import type {Pass} from '../run.js'
import {literal, memberOf, object, reference, tuple} from '../term/build.js'

/** Adds azapi to `required_providers`, and raises `required_version` to what the new code needs. */
export const addRequirements: Pass = (draft) => {
  const {replacements, appended, configuresAzapi, dataSources} = draft
  const needsAzapi =
    replacements.length + dataSources.converted.length > 0 ||
    configuresAzapi ||
    appended.some(({block}) => block.labels[0]?.startsWith('azapi_'))
  return needsAzapi ? withRequirements(draft, terraformNeeded(replacements)) : draft
}

const WRITE_ONLY = ['sensitive_body', 'ignore_body_changes']

/** Moves between types came in 1.8, and write-only arguments in 1.11. */
function terraformNeeded(replacements: readonly Replacement[]): string | undefined {
  const blocks = replacements.flatMap((replacement) => replacement.blocks)
  if (blocks.some((block) => WRITE_ONLY.some((name) => argumentOf(block, name)))) return '1.11'
  if (replacements.length === 0) return undefined
  return replacements.some(({isMoved}) => isMoved) ? '1.8' : '1.7'
}

export function withRequirements(draft: ModuleDraft, terraform: string | undefined): ModuleDraft {
  const {module} = draft
  const settings = module.settings.filter(isEditable)
  const constrained = settings.filter(({block}) => argumentOf(block, 'required_version'))
  // A module may have only one `required_providers`. If Terragrunt supplies it, azapi is added in the unit.
  const isSupplied = module.settings.some(
    ({block, file}) =>
      file.suppliedBy && !isOverrideFile(file.path) && blocksOf(block, 'required_providers').length > 0,
  )
  const completed = (block: Block): Block => {
    const versioned =
      terraform && constrained.length === 0
        ? withArgument(block, 'required_version', literal(`>= ${terraform}`), 0)
        : block
    return isSupplied || module.requiredProviders.has('azapi')
      ? versioned
      : requiringAzapi(versioned, azapiRequirement(module))
  }
  const holder = settings.find(({block}) => blocksOf(block, 'required_providers').length > 0) ?? settings[0]
  const fresh = [completed(newBlock(['terraform']))].filter(
    ({attributes, blocks}) => attributes.length + blocks.length > 0,
  )
  const declared = withAzapiRaised(
    holder ? withBlockEdited(draft, holder, completed) : withAppended(draft, 'terraform.tf', ...fresh),
  )
  return terraform
    ? constrained.reduce((raising, one) => withTerraformRaised(raising, one, terraform), declared)
    : declared
}

export function withTerraformRaised(draft: ModuleDraft, settings: Declaration, floor: string): ModuleDraft {
  const old = stringArgument(settings.block, 'required_version')
  if (old === undefined) return draft
  const {text, conflicted} = raised(old, floor, '>=')
  if (text === old) return draft
  const warning: Diagnostic = {
    severity: 'warning',
    code: 'terraform-raised',
    message: `required_version was "${old}", which allows no Terraform that can run the new code. It is now "${text}".`,
    remedy: 'Upgrade Terraform wherever this code runs.',
    place: settings.place,
  }
  return {
    ...withBlockEdited(draft, settings, (block) => withArgument(block, 'required_version', literal(text))),
    diagnostics: conflicted ? [...draft.diagnostics, warning] : draft.diagnostics,
  }
}

export function withAzapiRaised(draft: ModuleDraft): ModuleDraft {
  const {module} = draft
  const required = module.requiredProviders.get('azapi')
  const holder = module.settings
    .filter(isEditable)
    .find(({block}) => block.blocks.some(({attributes}) => required && attributes.includes(required.attribute)))
  if (!required || !holder) return draft
  const {text} = raised(required.version, OLDEST_AZAPI, '~>')
  const {value} = required.attribute
  const written = memberOf(value, 'version')
  const requirement =
    aliasesOf(module).length > required.aliases.length || !written
      ? azapiRequirement(module, text)
      : mapChildren(value, (child) => (child === written && text !== required.version ? literal(text) : child))
  return withBlockEdited(draft, holder, (block) => requiringAzapi(block, requirement))
}

function requiringAzapi(settings: Block, requirement: Expression): Block {
  return withNested(settings, 'required_providers', (providers) => withArgument(providers, 'azapi', requirement))
}

function aliasesOf(module: Module): Expression[] {
  const aliases = ['azapi', 'azurerm'].flatMap((name) => module.requiredProviders.get(name)?.aliases ?? [])
  return [...new Set(aliases)].map((alias) => reference('azapi', alias))
}

function azapiRequirement(module: Module, version = `~> ${OLDEST_AZAPI}`): Expression {
  const aliases = aliasesOf(module)
  const named = aliases.length > 0 ? [['configuration_aliases', tuple(aliases)] as const] : []
  return object([['source', literal('Azure/azapi')], ['version', literal(version)], ...named])
}
