// Drafts a type's fixture from azurerm's schema and manual. Neither says for certain which arguments exclude each other.
import {formatHcl} from '../../../src/hcl/format.js'
import {parseHcl} from '../../../src/hcl/parse.js'
import {attributeOf, type Block, blocksOf, type HclFile} from '../../../src/hcl/syntax.js'
import type {Field, Fields} from '../schema.js'
import {textOf} from '../source.js'
import {describedIn, statedDefault} from './provider-source.js'
import {unique} from './samples.js'
import {below, MARK} from './tree.js'

/** The manual's page for a type, less `azurerm_`; empty if there is none. */
export type Manual = (name: string) => string

const GROUP = 'azurerm_resource_group.oracle'
const REFERENCE = /\b(data\.)?azurerm_\w+\.[\w-]+/g
const LONG_LIST = 80
const EXCLUSIVE = /conflicts with|only one of|exactly one of|cannot be (set|specified|used)|mutually exclusive/i

const addressOf = ({type, labels}: Block) => [...(type === 'data' ? [type] : []), ...labels].join('.')
const rehomed = (text: string) => text.replaceAll(/\b(data\.)?azurerm_resource_group\.[\w-]+/g, GROUP)
const quotedIn = (text = '') => [...text.matchAll(/`"?([^`"]+)"?`/g)].map(([, word = '']) => word)

class FixtureWriter {
  private readonly example: HclFile
  private readonly page: string
  /** Each value differs from every other, so that a request shows which is which. */
  private count = 1

  constructor(
    private readonly name: string,
    private readonly manual: Manual,
  ) {
    this.page = manual(name)
    this.example = parseHcl('the example', /```(?:hcl|terraform)\n([\s\S]*?)```/.exec(this.page)?.[1] ?? '')
  }

  write(fields: Fields): string {
    const type = `azurerm_${this.name}`
    const shown = blocksOf(this.example, 'resource').find(({labels}) => labels[0] === type)
    const subjects = ['minimal', 'full'].map(
      (label) => `resource "${type}" "${label}" {\n${this.body(fields, '', label, shown)}}\n`,
    )
    const needed = new Set(subjects.join('').match(REFERENCE))
    const textAt = (address: string) =>
      this.example.blocks
        .filter((block) => addressOf(block) === address)
        .map((block) => `${rehomed(textOf(this.example, block))}\n`)
    for (const address of needed) for (const other of textAt(address).join('').match(REFERENCE) ?? []) needed.add(other)
    const others = this.example.blocks.map(addressOf).filter((address) => needed.has(address) && address !== GROUP)
    const suffixed = others
      .flatMap(textAt)
      .map((text) => text.replace(/^( {2}name\s*= "[a-z][^"]*)"/m, '$1${local.suffix}"'))
    return formatHcl([...suffixed, ...subjects].join('\n'))
  }

  private body(fields: Fields, prefix: string, label: string, shown?: Block, turn = 0): string {
    const isShown = (name: string) => shown && (attributeOf(shown, name) ?? blocksOf(shown, name)[0])
    const rank = ([name, field]: [string, Field]) =>
      field.fields.size > 0 ? 4 : ['name', 'resource_group_name', 'location', name].indexOf(name)
    const wanted = [...fields].filter(([name, {settable, required}]) => {
      const path = below(prefix, name)
      if (!settable || ['id', 'timeouts'].includes(path)) return false
      // What the manual leaves out is deprecated, or only looks settable.
      return required || (label === 'full' ? describedIn(this.page, path) : /_(id|name)$/.test(name) && isShown(name))
    })
    const lines = wanted
      .sort((a, b) => rank(a) - rank(b))
      .flatMap(([name, field]) => {
        const path = below(prefix, name)
        if (field.fields.size === 0) {
          const value = this.value(path, field, label, shown, turn)
          const mark = [
            label === 'full' && EXCLUSIVE.test(describedIn(this.page, path)) && 'it excludes another',
            /(^|_)ids?$/.test(name) && /^\[?"[a-z]+\d+"/.test(value) && 'an id',
          ].find(Boolean)
          return `${name} = ${value}${mark ? ` # ${MARK}: ${mark}` : ''}\n`
        }
        const turns = label === 'full' && !field.single ? [0, 1] : [0]
        return turns.map(
          (at) =>
            `\n${name} {\n${this.body(field.fields, path, label, shown && blocksOf(shown, name)[at], at).replace(/^\n/, '')}}\n`,
        )
      })
    return lines.join('')
  }

  private value(path: string, field: Field, label: string, shown: Block | undefined, turn: number): string {
    const fixed = {name: `"${label}\${local.suffix}"`, resource_group_name: `${GROUP}.name`}[path]
    if (fixed) return fixed
    const name = path.split('.').at(-1) ?? ''
    if (/(^|_)location$/.test(name)) {
      return ['"westeurope"', '"North Europe"'][Number(path !== name && turn === 0)] ?? ''
    }
    const given = shown && attributeOf(shown, name)
    if (given && (label === 'minimal' || field.required || field.type === 'string')) {
      return rehomed(textOf(this.example, given.value))
    }
    const [kind, element] = typeof field.type === 'string' ? [undefined, field.type] : field.type
    const scalar = (at: number) => this.scalar(name, describedIn(this.page, path), String(element), at)
    if (kind === 'map') return `{ first = ${scalar(0)}, second = ${scalar(1)} }`
    if (!kind) return scalar(turn)
    const items = unique([0, 1, 2].map(scalar))
    return items.join().length > LONG_LIST ? `[\n${items.join(',\n')},\n]` : `[${items.join(', ')}]`
  }

  private scalar(name: string, description: string, type: string, turn: number): string {
    const fallback = statedDefault(description)
    if (type === 'bool') return String((fallback === 'true') === (turn === 1))
    const count = (this.count += 1)
    const [, least, most] = /(?:between|from) `?(\d+)`? (?:and|to) `?(\d+)/i.exec(description)?.map(Number) ?? []
    if (type === 'number' && least !== undefined && most) return String(least + (count % (most - least + 1)))
    const listed =
      /(?:(?:possible|valid|allowed|accepted|supported) (?:values?|options?)|can be|one of)(.*?)(?:Defaults to|$)/i.exec(
        description,
      )
    const words = quotedIn(listed?.[1]).filter((word) => word !== fallback && !/^[a-z]+_[a-z_]+$/.test(word))
    const word = words[turn % words.length]
    if (type === 'number') return String(Number(word) || Number(fallback ?? 0) + count)
    return `"${word ?? this.idFor(name, count) ?? textFor(name, description, count)}"`
  }

  /** The manual shows each type's id where it says how to import one. */
  private idFor(name: string, count: number): string | undefined {
    if (/(client|object|principal|subscription|tenant)_ids?$/.test(name)) {
      return `00000000-0000-0000-0000-${String(count).padStart(12, '0')}`
    }
    const [, item] = /key_vault_(certificate|key|secret)_id$/.exec(name) ?? []
    if (item) return `https://vault.vault.azure.net/${item}s/${item}${count}/${'0'.repeat(32)}`
    const words =
      /^(.*?)(_resource)?_ids?$/
        .exec(name)?.[1]
        ?.replace(/(^|_)identity$/, '_user_assigned_identity')
        .split('_') ?? []
    const pages = words.map((_, start) => this.manual(words.slice(start).join('_')))
    const [, id] =
      pages
        .map((page) => /terraform import \S+ "?\/subscriptions\/\S*?(\/providers\/[^\s"]+)/.exec(page))
        .find(Boolean) ?? []
    return id && `\${${GROUP}.id}${id.replaceAll(/[{}]/g, '')}${count}`
  }
}

function textFor(name: string, description: string, count: number): string {
  if (/cidr|prefix(es)?$|ranges?$/.test(name) && /cidr|\bip|address/i.test(description)) {
    return `10.${count % 256}.0.0/24`
  }
  if (/(^|_)(ips?|address(es)?|servers)$/.test(name) && !name.includes('email')) return `192.0.2.${count % 256}`
  if (/(ur[il]|endpoint)s?$/.test(name)) return `https://example.com/${count}`
  if (/(^|_)zones?$/.test(name)) return String((count % 3) + 1)
  if (/(^|_)ports?$/.test(name)) return String(8000 + count)
  if (name.includes('email')) return `person${count}@example.com`
  if (/ISO ?8601/i.test(description)) {
    return /duration|timespan/i.test(description) ? `PT${count}M` : '2040-01-01T00:00:00Z'
  }
  return (
    quotedIn(/(?:e\.g\.|such as|for example)(.*)/i.exec(description)?.[1])[0] ?? `${name.replaceAll('_', '')}${count}`
  )
}

/** The parser must be loaded. */
export const fixtureText = (name: string, fields: Fields, manual: Manual) =>
  new FixtureWriter(name, manual).write(fields)
