// A fixture is written for the pinned azurerm. For another release, fixtures/catalog/azurerm-<major>/ overrides it.
import {existsSync, readFileSync} from 'node:fs'

import {BASE_MAJOR, type Major} from '../../src/catalog/majors.js'
import {type Fields, schemaOf} from '../../src/catalog/schema.js'
import {parseHcl} from '../../src/hcl/parse.js'
import {attributeOf, type Block, type Body, type Comments, type HclFile} from '../../src/hcl/syntax.js'
import {fixture as fixturePath} from '../support/paths.js'
import type {Release} from './release.js'
import {textOf} from './source.js'

/** A block with its values as text. */
interface Written {
  readonly type: string
  readonly labels: readonly string[]
  readonly comment: string
  readonly values: ReadonlyMap<string, string>
  readonly blocks: readonly Written[]
}

const META = new Set(['count', 'depends_on', 'for_each', 'lifecycle', 'timeouts'])

/** Only the comment that keeps an item from being lifted means anything to the oracle. */
function exemption({above, beside}: Comments): string {
  return [...above, beside].find((comment) => /not lifted:/i.test(comment ?? '')) ?? ''
}

function written(file: HclFile, body: Block | Body): Written {
  return {
    type: 'type' in body ? body.type : '',
    labels: 'labels' in body ? body.labels : [],
    comment: 'comments' in body ? exemption(body.comments) : '',
    values: new Map(
      body.attributes.map(({name, value, comments}) => [name, `${textOf(file, value)} ${exemption(comments)}`.trim()]),
    ),
    blocks: body.blocks.map((block) => written(file, block)),
  }
}

const headOf = ({type, labels}: Written) => [type, ...labels.map((label) => `"${label}"`)].join(' ')

/** The nth block of a kind overrides the nth. `name = null` takes out an argument, or all blocks of that name. */
function overridden(base: Written, over: Written): Written {
  const waiting = [...over.blocks]
  const blocks = base.blocks
    .filter(({type}) => !over.values.has(type))
    .map((block) => {
      const index = waiting.findIndex((other) => headOf(other) === headOf(block))
      return waiting.splice(index, index < 0 ? 0 : 1).reduce(overridden, block)
    })
  const values = [...new Map([...base.values, ...over.values])].filter(([name]) => over.values.get(name) !== 'null')
  return {...base, values: new Map(values), blocks: [...blocks, ...waiting]}
}

/** Without the arguments that the release lacks. */
function pruned(block: Written, fields: Fields | undefined): Written {
  const has = (name: string) => !fields || META.has(name) || fields.get(name)?.settable
  return {
    ...block,
    values: new Map([...block.values].filter(([name]) => has(name))),
    blocks: block.blocks.filter(({type}) => has(type)).map((inner) => pruned(inner, fields?.get(inner.type)?.fields)),
  }
}

function print(block: Written): string {
  const lines = [...[...block.values].map(([name, value]) => `${name} = ${value}\n`), ...block.blocks.map(print)]
  return `${block.comment}\n${headOf(block)} {\n${lines.join('')}}\n`
}

function withDifferences(fixture: Written, name: string, major: Major): Written {
  const path = fixturePath('catalog', `azurerm-${major}`, `${name}.tf`)
  if (!existsSync(path)) return fixture
  const file = parseHcl(path, readFileSync(path, 'utf8'))
  const removed = file.blocks.flatMap((block) => attributeOf(block, 'from') ?? []).map(({value}) => textOf(file, value))
  const merged = overridden(fixture, written(file, file))
  const isKept = ({type, labels}: Written) => type !== 'removed' && !removed.includes(labels.join('.'))
  return {...merged, blocks: merged.blocks.filter(isKept)}
}

/** The fixture's text for a release. A later major takes the base major's differences first. */
export function fixtureFor({isPinned, major}: Release, name: string, text: string): string {
  if (isPinned) return text
  const file = parseHcl(`${name}.tf`, text)
  const majors = major > BASE_MAJOR ? [BASE_MAJOR, major] : [major]
  const {blocks} = majors.reduce((fixture, one) => withDifferences(fixture, name, one), written(file, file))
  const fieldsOf = ({type, labels}: Written) => (type === 'resource' ? schemaOf(labels[0] ?? '', major) : undefined)
  return blocks.map((block) => print(pruned(block, fieldsOf(block)))).join('\n')
}
