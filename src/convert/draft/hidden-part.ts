import type {ResourceEntry} from '../../catalog/entry.js'
import {parseMapping} from '../../catalog/mapping.js'
import type {Expression} from '../../hcl/syntax.js'
import {bodyValueAt} from '../passes/guards/body-value.js'
import {call, constantOf, NULL, object} from '../term/build.js'
import {rebound, substitute} from '../term/substitute.js'
import type {BlockContent} from './azapi-block.js'
import type {Conversion} from './conversion.js'

const WHY = '# azapi sees no drift in what Azure returns elsewhere. While there is some, a null name makes it write.'

/** The content, with a body that azapi also writes when the entry's hidden part has drifted. */
export function watchingHiddenPart(content: BlockContent, conversion: Conversion<ResourceEntry>): BlockContent {
  const {hiddenPart} = conversion.candidate.entry
  const item = content.arguments.find(({key}) => constantOf(key) === 'body')
  const stated = hiddenPart && item && bodyValueAt(item.value, hiddenPart.path.split('.'))?.value
  if (!stated) return content
  const ignored = content.ignoreChanges.find((path) => path.startsWith(`body.${hiddenPart.path}`))
  if (ignored) {
    conversion.journal.refuse({
      code: 'ignore-changes',
      reason: `Its ignore_changes covers ${ignored}, which azapi cannot read back, and so would overwrite.`,
    })
  }

  const names = {stated, answer: conversion.specializer.aside(hiddenPart.answer)}
  const nameless: Expression = {
    kind: 'conditional',
    condition: substitute(parseMapping(hiddenPart.differs), rebound(new Map(), names)),
    then: object([['name', NULL]]),
    otherwise: object([]),
  }
  const parts = item.value.kind === 'call' && item.value.name === 'merge' ? item.value.args : [item.value]
  const comments = {...item.comments, above: [...(item.comments?.above ?? []), WHY]}
  const body = {...item, value: call('merge', ...parts, nameless), comments}
  return {...content, arguments: content.arguments.map((one) => (one === item ? body : one))}
}
