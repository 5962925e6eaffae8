import type {Expression, TemplatePart} from '../../../hcl/syntax.js'
import {mapChildren, templateLoops} from '../../../hcl/walk.js'
import {freshName, mentions, variable} from '../../term/build.js'
import {substitute, withLoopNames} from '../../term/substitute.js'

/** A loop variable of such a name reads like a resource, or hides what a rewritten reference starts from. */
const hides = (name: string | undefined): name is string =>
  /^(azapi_|azurerm_|(data|local|module|var)$)/.test(name ?? '')

/** The loop, or the template, with such variables renamed. The same object if it has none. */
export function withPlainLoopNames(node: Expression): Expression {
  if (node.kind === 'template') {
    const needsIt = [...templateLoops(node.parts).values()].some(
      ({keyName, valueName}) => hides(keyName) || hides(valueName),
    )
    return needsIt ? {kind: 'template', parts: node.parts.map((part) => plainPart(part, node))} : node
  }
  if (node.kind !== 'for' || !(hides(node.keyName) || hides(node.valueName))) return node
  const {keyName, valueName, bindings} = renaming(node, node)
  const renamed = mapChildren(node, (child, bound) => (bound.length > 0 ? substitute(child, bindings) : child))
  return withLoopNames(renamed, keyName, valueName)
}

function plainPart(part: TemplatePart, whole: Expression): TemplatePart {
  const plain = (parts: readonly TemplatePart[]): TemplatePart[] => parts.map((one) => plainPart(one, whole))
  if (part.kind === 'if') return {...part, then: plain(part.then), otherwise: plain(part.otherwise)}
  if (part.kind !== 'for') return part
  const {keyName, valueName, bindings} = renaming(part, whole)
  const body = substitute({kind: 'template', parts: part.body}, bindings)
  return {...part, keyName, valueName, body: plain(body.kind === 'template' ? body.parts : part.body)}
}

function renaming({keyName, valueName}: {keyName?: string; valueName: string}, whole: Expression) {
  const plain = (name: string): string =>
    hides(name) ? freshName(`this_${name}`, (taken) => mentions(whole, taken)) : name
  const bindings = new Map([keyName, valueName].filter(hides).map((name) => [name, variable(plain(name))]))
  return {keyName: keyName && plain(keyName), valueName: plain(valueName), bindings}
}
