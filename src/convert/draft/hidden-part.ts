import type {HiddenList, HiddenPart, ResourceEntry} from '../../catalog/entry.js'
import {parseMapping} from '../../catalog/mapping.js'
import type {Expression} from '../../hcl/syntax.js'
import {heldOnce} from '../mapping/exact-maps.js'
import {filledMapping} from '../mapping/fill.js'
import {bodyValueAt, withBodyValue} from '../passes/guards/body-value.js'
import {call, constantOf, isEmpty, literal, NULL} from '../term/build.js'
import {shared, WHY_COMPARED} from '../term/shared-value.js'
import type {BlockContent} from './azapi-block.js'
import type {Conversion} from './conversion.js'
import {onlyIf, writtenWhile} from './forced-write.js'

const WHY = '# azapi sees no drift in what Azure returns elsewhere. While there is some, a null name makes it write.'

/** How one list of the hidden part is watched. */
interface ListWatch {
  readonly test: Expression
  /** What the hidden part gains, so that the write clears a list that the code does not have. */
  readonly clearing?: Expression
  /** Gives the new `sensitive_body`. */
  readonly holding?: (secrets: Expression) => Expression
}

type Test = Pick<HiddenPart, 'answer' | 'differs'>

function tested({answer, differs}: Test, stated: Expression, conversion: Conversion<ResourceEntry>): Expression {
  const patterns = Object.entries(conversion.candidate.entry.hiddenPart?.patterns ?? {}).map(
    ([name, {text, why}]) => [name, shared(literal(text), {name, why, from: 1})] as const,
  )
  const names = {...Object.fromEntries(patterns), stated, answer: conversion.specializer.aside(answer)}
  return filledMapping(differs, names)
}

/** The content, with a body that azapi also writes when the entry's hidden part has drifted. */
export function watchingHiddenPart(content: BlockContent, conversion: Conversion<ResourceEntry>): BlockContent {
  const {hiddenPart} = conversion.candidate.entry
  const [item, secrets] = ['body', 'sensitive_body'].map((name) =>
    content.arguments.find(({key}) => constantOf(key) === name),
  )
  const path = hiddenPart?.path.split('.') ?? []
  const stated = hiddenPart && item && bodyValueAt(item.value, path)?.value
  if (!stated) return content
  const ignored = content.ignoreChanges.find((one) => one.startsWith(`body.${hiddenPart.path}`))
  if (ignored) {
    conversion.journal.refuse({
      code: 'ignore-changes',
      reason: `Its ignore_changes covers ${ignored}, which azapi cannot read back, and so would overwrite.`,
    })
  }

  const watches = hiddenPart.lists.flatMap(
    (list) => watchSecrets(list, path, secrets?.value, conversion) ?? watchList(list, stated, conversion) ?? [],
  )
  const tests = [tested(hiddenPart, stated, conversion), ...watches.map(({test}) => test)]
  const clearings = watches.flatMap(({clearing}) => clearing ?? [])
  const whole =
    clearings.length > 0 ? withBodyValue(item.value, path, stated, call('merge', stated, ...clearings)) : item.value
  const comments = {...item.comments, above: [...(item.comments?.above ?? []), WHY]}
  const body = {...item, value: writtenWhile(tests, whole), comments}
  const held = (value: Expression) => watches.reduce((each, {holding}) => holding?.(each) ?? each, value)
  return {
    ...content,
    arguments: content.arguments.map((one) => {
      if (one === secrets) return {...one, value: held(one.value)}
      return one === item ? body : one
    }),
  }
}

/** Undefined unless `sensitive_body` has the list. */
function watchSecrets(
  list: HiddenList,
  part: readonly string[],
  secrets: Expression | undefined,
  conversion: Conversion<ResourceEntry>,
): ListWatch | undefined {
  const path = [...part, list.key]
  const found = secrets && bodyValueAt(secrets, path)
  if (!found || isEmpty(found.value)) return undefined
  const isSpelledOut = found.isPlain && constantOf(found.value) !== undefined
  const stated = heldOnce(found.value, [conversion.target?.label ?? '', list.key], () => isSpelledOut, WHY_COMPARED)
  return {
    // Whether secrets differ is no secret, and its mark would hide the whole body in every plan.
    test: call('nonsensitive', tested(list, stated, conversion)),
    holding: (body) => withBodyValue(body, path, found.value, stated),
  }
}

function watchList(list: HiddenList, part: Expression, conversion: Conversion<ResourceEntry>): ListWatch | undefined {
  const {key, unwanted} = list
  const stated = bodyValueAt(part, [key])?.value
  if (stated && !isEmpty(stated)) return {test: tested(list, stated, conversion)}
  if (!unwanted) return undefined
  const hasAny = tested(unwanted, NULL, conversion)
  return {test: hasAny, clearing: onlyIf(hasAny, key, parseMapping(unwanted.none))}
}
