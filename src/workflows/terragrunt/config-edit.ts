import {type Splice, spliced, withLineEndings} from '../../hcl/block-edit.js'
import {formatHcl} from '../../hcl/format.js'
import {parseHcl} from '../../hcl/parse.js'
import {attributeOf, type HclFile, type ObjectItem, stringOf} from '../../hcl/syntax.js'

// Only Terragrunt evaluates terragrunt.hcl. These functions add to its text, and keep the rest as it is.

export interface NewInput {
  readonly name: string
  /** HCL. */
  readonly value: string
  /** An input that the module no longer has, whose place this one takes. */
  readonly replaces?: string
}

/** An input as the unit itself writes it. Undefined if it comes from an included file, or from a computed object. */
export function inputIn(file: HclFile, name: string): ObjectItem | undefined {
  const inputs = attributeOf(file, 'inputs')?.value
  return inputs?.kind === 'object' ? inputs.items.findLast(({key}) => stringOf(key) === name) : undefined
}

/** A unit's own inputs beat those that it includes, so one can always be set here. */
export function withInput(file: HclFile, {name, value, replaces = name}: NewInput): HclFile {
  const line = `${name} = ${value}`
  const inputs = attributeOf(file, 'inputs')?.value
  if (!inputs?.span) return withAppended(file, `inputs = {\n  ${line}\n}`)

  const old = inputIn(file, name) ?? inputIn(file, replaces)
  if (old?.key.span && old.value.span) {
    return edited(file, {start: old.key.span.start, end: old.value.span.end, text: line})
  }
  const {start, end} = inputs.span
  const written = file.text.slice(start, end)
  if (inputs.kind !== 'object') return edited(file, {start, end, text: `merge(${written}, {\n  ${line}\n})`})
  if (/\n[ \t]*\}$/.test(written)) {
    const at = file.text.lastIndexOf('\n', end - 1) + 1
    return edited(file, {start: at, end: at, text: `  ${line}\n`})
  }
  const items = written.slice(1, -1).trim().replace(/,$/, '')
  return edited(file, {start, end, text: `{\n${items && `  ${items}\n`}  ${line}\n}`})
}

/** Lets the unit read the locals of a file that it includes. */
export function withExposed(file: HclFile, label: string | undefined): HclFile {
  const block = file.blocks.find(({type, labels}) => type === 'include' && labels[0] === label)
  const span = block && attributeOf(block, 'expose')?.value.span
  if (span) return edited(file, {...span, text: 'true'})
  const path = block && attributeOf(block, 'path')
  if (!block || !path) return file
  const {end} = block.span
  const head = file.text.slice(block.span.start, path.span.start)
  const rest = file.text.slice(path.span.start, end - 1).trimEnd()
  const text = `${head.includes('\n') ? head : `${head.trimEnd()}\n  `}${rest}\n  expose = true\n}`
  return edited(file, {...block.span, text})
}

/** `template` is the file's text as HCL reads a heredoc, so its `${` are Terragrunt's to evaluate. */
export function withGenerated(file: HclFile, name: string, path: string, template: string): HclFile {
  const contents = template.trimEnd().replaceAll(/^(?=.)/gm, '    ')
  const settings = `  path      = "${path}"\n  if_exists = "overwrite_terragrunt"\n  contents  = <<-EOF\n${contents}\n  EOF`
  return withAppended(file, `generate "${name}" {\n${settings}\n}`)
}

function withAppended(file: HclFile, text: string): HclFile {
  const start = file.text.trimEnd().length
  return edited(file, {start, end: file.text.length, text: `${start > 0 ? '\n\n' : ''}${text}\n`})
}

/** A file that was laid out as `terragrunt hcl fmt` does stays so. */
function edited(file: HclFile, splice: Splice): HclFile {
  const text = withLineEndings(splice.text, file, splice.start)
  const after = spliced(file.text, {start: 0, end: file.text.length}, [{...splice, text}])
  const wasFormatted = formatHcl(file.text).trimEnd() === file.text.trimEnd()
  return parseHcl(file.path, wasFormatted ? formatHcl(after).replace(/(?<!\n)$/, '\n') : after)
}
