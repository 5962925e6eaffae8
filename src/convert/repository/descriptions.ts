import {isFold} from '../../catalog/entry.js'
import {ModuleEdit} from '../../config/module-edit.js'
import {blockIdOf, type Declaration, isRewritable, type Module} from '../../config/module-tree.js'
import {printExpression} from '../../hcl/print.js'
import {attributeOf} from '../../hcl/syntax.js'
import {splitVersionedType} from '../../model/arm-id.js'
import type {FileEdit} from '../../model/files/file-edit.js'
import {addressOfTarget} from '../draft/azapi-block.js'
import {argumentOf} from '../draft/block.js'
import {type ModuleDraft, resourceOf} from '../draft/draft.js'
import {NULL} from '../term/build.js'

/** A line of an example, which is about the caller's code. */
const ASSIGNMENT = /^\s*"?[\w-]+"?\s*=/
/** Elsewhere an input's description names a type for the caller's resource, as in "the id of an azurerm_subnet". */
const SPEAKS_OF_OWN = /\b(create[ds]?|this module)\b/i
const NAME = /(?:\b([Aa])n? )?(`?)(?<![\w/.-])((?:data\.)?azurerm_\w+(?:\.[\w-]+)?)/g
const WHOLE = /(?<!not )\b([Tt]he|[Aa]n?) (?:complete|entire|full|whole) `?(azurerm_\w+)`? (?:resource|object)\b/g

/** Mends each description of an input or an output that names something which the module no longer has. */
export function mendDescriptions(draft: ModuleDraft, after: Module): FileEdit[] {
  const edit = new ModuleEdit(after)
  const names = successorNames(draft, after)
  for (const declaration of [...after.variables.values(), ...after.outputs.values()].filter(isRewritable)) {
    const span = attributeOf(declaration.block, 'description')?.value.span
    if (!span) continue
    const old = declaration.file.text.slice(span.start, span.end)
    const mended = old.replaceAll(/^.*$/gm, (line) =>
      ASSIGNMENT.test(line) ? line : withGroupInput(withNewNames(line, declaration, names), declaration, draft),
    )
    if (mended !== old) edit.edit(declaration).replace(span, mended)
  }
  return edit.fileEdits()
}

/** By each address that is gone, the new one. By each type of which no resource is left, the ARM type. */
function successorNames({replacements, dataSources}: ModuleDraft, after: Module): Map<string, string> {
  const left = new Set([...after.resources.values()].flatMap(({mode, type}) => (mode === 'managed' ? type : [])))
  const names = new Map<string, string>()
  for (const replacement of replacements) {
    const {target, candidate} = replacement.conversion
    const successor = target ?? replacement.owners[0]
    if (successor) names.set(blockIdOf(resourceOf(replacement)), addressOfTarget(successor))
    if (!isFold(candidate.entry) && !left.has(candidate.resource.type)) {
      names.set(candidate.resource.type, splitVersionedType(candidate.entry.type).type)
    }
  }
  for (const {resource, target} of dataSources.converted) {
    names.set(blockIdOf(resource), addressOfTarget(target))
    if (target.type === 'azapi_client_config' && resource.type === 'azurerm_client_config') {
      names.set(resource.type, target.type)
    }
  }
  return names
}

function withNewNames(line: string, {block}: Declaration, names: ReadonlyMap<string, string>): string {
  const isOutput = block.type === 'output'
  const described = line.replaceAll(WHOLE, (whole, article: string, type: string) => {
    if (!isOutput || !names.has(type)) return whole
    return `${/^[TA]/.test(article) ? 'An' : 'an'} object with the attributes of the ${names.get(type)} resource`
  })
  return described.replaceAll(NAME, (whole, article: string | undefined, tick: string, name: string) => {
    const isOwn = isOutput || SPEAKS_OF_OWN.test(line) || name === 'azurerm_client_config'
    const successor = isOwn ? names.get(name) : undefined
    if (!successor) return whole
    return `${article ? `${article}${/^[aeiou]/.test(successor) ? 'n' : ''} ` : ''}${tick}${successor}`
  })
}

function withGroupInput(line: string, {block}: Declaration, {inputs}: ModuleDraft): string {
  const {groupName, dropsGroupName, required} = inputs
  if (!groupName || !dropsGroupName || !required.group) return line
  // An object's attribute may have the same name.
  const isAttribute = new RegExp(`\\b${groupName}\\s*=`).test(printExpression(argumentOf(block, 'type') ?? NULL))
  const named = line.replaceAll(new RegExp(`\\bvar\\.${groupName}(?![\\w-])`, 'g'), `var.${required.group}`)
  return isAttribute ? named : named.replaceAll(`\`${groupName}\``, `\`${required.group}\``)
}
