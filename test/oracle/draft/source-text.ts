// Prints drafts as a module for a service's folder.
import {format, resolveConfig} from 'prettier'

import type {ResourceEntry} from '../../../src/catalog/entry.js'
import {IN_PROGRESS} from '../../../src/catalog/idioms/waits.js'
import type {ReplacementRules} from '../../../src/catalog/replacement.js'
import {formatHcl} from '../../../src/hcl/format.js'
import {wrappedLines} from '../../../src/model/text/wrap.js'
import {MARK} from './tree.js'

export interface Draft {
  /** The type less `azurerm_`. */
  readonly name: string
  readonly entry: ResourceEntry
  readonly replacements: ReplacementRules
  /** What is left to a person, where no key of a body can carry the mark. */
  readonly marks: readonly string[]
  readonly replacementMarks: readonly string[]
}

const IMPORTS = {
  'idioms/enabled': ['enabled'],
  'idioms/lookups': ['readBack', 'secretsFrom'],
  'idioms/waits': ['IN_PROGRESS', 'writesWithin'],
  replacement: ['inProperties', 'oneWay'],
}

const calls = new WeakMap<object, readonly [name: string, given: readonly unknown[]]>()

/** Calls one of the catalogue's idioms. The result is printed as that call. */
export function idiom<Given extends unknown[], Made extends object>(
  make: (...given: Given) => Made,
  ...given: Given
): Made {
  const made = make(...given)
  calls.set(made, [make.name, given])
  return made
}

class Printer {
  readonly used = new Set<string>()

  constructor(private readonly constants: ReadonlyMap<unknown, string>) {}

  value(value: unknown, indent: string): string {
    const constant = this.constants.get(value)
    if (constant) return this.name(constant)
    if (typeof value === 'string' && /\n|^{ /.test(value)) return this.mapping(value, indent)
    if (typeof value !== 'object' || value === null) return JSON.stringify(value)
    const list = (items: readonly unknown[]) => items.map((item) => this.value(item, `${indent}  `)).join(', ')
    const [name, given] = calls.get(value) ?? []
    if (name && given) return `${this.name(name)}(${list(given)})`
    return Array.isArray(value) ? `[${list(value)}]` : `{${this.members(value, indent)}}`
  }

  members(object: object, indent: string): string[] {
    const given = Object.entries(object).filter(([, value]) => value !== undefined)
    return given.map(([key, value]) => `${JSON.stringify(key)}: ${this.value(value, `${indent}  `)}`)
  }

  private mapping(text: string, indent: string): string {
    const escaped = formatHcl(`x = ${text}\n`)
      .trimEnd()
      .slice('x = '.length)
      .replaceAll(/[\\`]|\${/g, '\\$&')
    const switched = escaped.replaceAll(
      /(?<= = )([\w.]+) \? "Enabled" : "Disabled"(?=$|,| })/gm,
      (_, flag) => `\${${this.name('enabled')}('${flag}')}`,
    )
    return `\`${switched.replaceAll('\n', `\n${indent}`)}\``
  }

  private name(name: string): string {
    this.used.add(name)
    return name
  }
}

const commentOf = (mark: string) => wrappedLines(`${MARK}: ${mark}.`, 110).map((line) => `// ${line}\n`)

export async function sourceText(drafts: readonly Draft[]): Promise<string> {
  const printer = new Printer(new Map([[IN_PROGRESS, 'IN_PROGRESS']]))
  const table = (rows: readonly (readonly [name: string, value: object, marks: readonly string[]])[]) =>
    rows.flatMap(([name, value, marks]) => {
      const lines = [...marks.flatMap(commentOf), ...printer.members(value, '  ').map((member) => `${member},\n`)]
      return lines.length > 0 ? `${name}: {\n${lines.join('')}},\n` : []
    })
  const entries = table(drafts.map(({name, entry, marks}) => [name, entry, marks]))
  const replacements = table(drafts.map((draft) => [draft.name, draft.replacements, draft.replacementMarks]))
  const imports = Object.entries(IMPORTS).flatMap(([file, names]) => {
    const used = [
      ...names.filter((name) => printer.used.has(name)),
      ...(file === 'replacement' ? ['type Replacements'] : []),
    ]
    return used.length > 0 ? `import {${used}} from '../../${file}.js'\n`.replace('{type ', 'type {') : []
  })
  const text = `import type {Entries} from '../../entry.js'
${imports.join('')}
export const entries: Entries = {\n${entries.join('')}}

export const replacements: Replacements = {\n${replacements.join('')}}
`
  return format(text, {...(await resolveConfig(import.meta.url)), parser: 'typescript'})
}
