import {basename} from 'node:path'

import type {ModuleEdit} from '../../config/module-edit.js'
import {
  type CallDeclaration,
  type Declaration,
  isRewritable,
  type Module,
  type ModuleNode,
} from '../../config/module-tree.js'
import {parseExpression} from '../../hcl/parse.js'
import {printAssignment, printExpression} from '../../hcl/print.js'
import {attributeOf, blocksOf, type Expression, stringOf} from '../../hcl/syntax.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import {isOverrideFile} from '../../model/files/file-names.js'
import {quoteHcl} from '../../model/text/hcl-string.js'
import type {Estate} from '../analysis/estate.js'
import type {StayReason} from '../stays.js'
import {literal, memberOf, reference, tuple} from '../term/build.js'
import {raised} from './constraints.js'

/** Moves can fail on earlier versions. */
const AZAPI = '2.12'

const isEditable = ({file}: Pick<Declaration, 'file'>): boolean =>
  file.syntax === 'native' && !isOverrideFile(file.path)

const obstacles = new WeakMap<Estate, StayReason | undefined>()

/** Why this module cannot ask for a recent azapi. */
export function providerObstacle(module: Module, estate: Estate): StayReason | undefined {
  const declared = module.settings.filter(({block}) => blocksOf(block, 'required_providers').length > 0)
  if (!module.requiredProviders.has('azapi') && declared.length > 0 && !declared.some(isEditable)) {
    return {
      code: 'provider',
      reason: 'required_providers is in a JSON or override file. Add azapi there, then run again.',
    }
  }
  const call = estate.nodesOf(module).map(callWithoutAzapi).find(Boolean)
  if (call) {
    return {
      code: 'provider',
      reason: `The providers of module "${call.name}" are set in a JSON or override file. Pass azapi there too, then run again.`,
    }
  }
  if (!obstacles.has(estate)) obstacles.set(estate, estate.modules.map(pinnedAzapi).find(Boolean))
  return obstacles.get(estate)
}

/** A call above this node whose `providers` map shuts azapi out, and cannot be rewritten. */
function callWithoutAzapi({caller}: ModuleNode): CallDeclaration | undefined {
  if (!caller) return undefined
  const {call, node} = caller
  const passesAzapi = [...(call.providers?.keys() ?? ['azapi'])].some((name) => /^azapi\b/.test(name))
  return isRewritable(call) || passesAzapi ? callWithoutAzapi(node) : call
}

/** One version serves the whole tree, and code for azapi 1 does not work on 2. */
function pinnedAzapi(module: Module): StayReason | undefined {
  const {version, file} = module.requiredProviders.get('azapi') ?? {}
  if (!version || !file || !raised(version, AZAPI, '~>').conflicted) return undefined
  const hasOldCode =
    raised(version, '2.0', '~>').conflicted &&
    [...module.resources.values()].some(({type}) => type.startsWith('azapi_'))
  if (!module.downloaded && !hasOldCode && isEditable({file})) return undefined
  return {
    code: 'provider',
    reason: `${basename(module.dir)}/${basename(file.path)} holds azapi to "${version}". Upgrade it to ${AZAPI} first.`,
  }
}

/** Adds azapi to `required_providers`, and raises `required_version` to what the new code needs. */
export function addRequirements(module: Module, edit: ModuleEdit, terraform: string | undefined): Diagnostic[] {
  const settings = module.settings.filter(isEditable)
  const holder = settings.find(({block}) => blocksOf(block, 'required_providers').length > 0) ?? settings[0]
  const constrained = settings.flatMap((one) =>
    [attributeOf(one.block, 'required_version') ?? []].flat().map((attribute) => ({one, attribute})),
  )
  const version = terraform && constrained.length === 0 ? `required_version = ">= ${terraform}"` : undefined
  const entry = module.requiredProviders.has('azapi') ? undefined : printAssignment('azapi', azapiRequirement(module))
  const providers = holder && blocksOf(holder.block, 'required_providers')[0]

  if (holder && version) edit.edit(holder).addFirst(version)
  if (holder && entry) edit.edit(holder).add(providers ? entry : `\nrequired_providers {\n${entry}\n}`, providers)
  if (!holder && (version || entry)) {
    const parts = [version, entry && `required_providers {\n${entry}\n}`].filter(Boolean)
    edit.addTo('terraform.tf', `terraform {\n${parts.join('\n\n')}\n}`)
  }
  raiseAzapi(module, edit, settings)

  return constrained.flatMap(({one, attribute}) => {
    const old = stringOf(attribute.value)
    const {text, conflicted} =
      terraform && old !== undefined ? raised(old, terraform, '>=') : {text: old, conflicted: false}
    if (text === undefined || text === old) return []
    edit.edit(one).replaceValue(attribute, quoteHcl(text))
    const message = `required_version was "${old}", which allows no Terraform that can run the new code. It is now "${text}".`
    return conflicted
      ? [
          {
            severity: 'warning',
            code: 'terraform-raised',
            message,
            remedy: 'Upgrade Terraform wherever this code runs.',
            place: one.place,
          },
        ]
      : []
  })
}

function aliasesOf(module: Module): Expression[] {
  const aliases = ['azapi', 'azurerm'].flatMap((name) => module.requiredProviders.get(name)?.aliases ?? [])
  return [...new Set(aliases)].map((alias) => reference('azapi', alias))
}

/** One item a line, as providers are usually written. */
function azapiRequirement(module: Module, version = `~> ${AZAPI}`): Expression {
  const aliases = aliasesOf(module)
  const lines = ['source = "Azure/azapi"', printAssignment('version', literal(version))]
  if (aliases.length > 0) lines.push(printAssignment('configuration_aliases', tuple(aliases)))
  return parseExpression(`{\n${lines.join('\n')}\n}`)
}

function raiseAzapi(module: Module, edit: ModuleEdit, settings: readonly Declaration[]): void {
  const required = module.requiredProviders.get('azapi')
  const holder = settings.find(({block}) =>
    block.blocks.some(({attributes}) => required && attributes.includes(required.attribute)),
  )
  if (!required || !holder) return
  const {text} = raised(required.version, AZAPI, '~>')
  const written = memberOf(required.attribute.value, 'version')
  if (aliasesOf(module).length > required.aliases.length || !written?.span) {
    edit.edit(holder).replaceValue(required.attribute, printExpression(azapiRequirement(module, text)))
  } else if (text !== required.version) {
    edit.edit(holder).replace(written.span, quoteHcl(text))
  }
}
