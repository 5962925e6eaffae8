import {isJsonList, isJsonObject, type Json} from '../model/json/json.js'
import {parseExpression} from './parse.js'
import type {Attribute, Block, Body, Expression, HclFile, Span} from './syntax.js'

/** JSON does not say what is a block, so the blocks that azshift reads are named here, with their label counts. */
const BLOCKS: Readonly<Record<string, Readonly<Record<string, number>>>> = {
  file: {
    action: 2,
    data: 2,
    ephemeral: 2,
    import: 0,
    locals: 0,
    module: 1,
    moved: 0,
    output: 1,
    provider: 1,
    removed: 0,
    resource: 2,
    terraform: 0,
    variable: 1,
  },
  removed: {lifecycle: 0},
  resource: {lifecycle: 0},
  terraform: {backend: 1, cloud: 0, encryption: 0, required_providers: 0},
}

/** Arguments whose strings are bare expressions, not templates. */
const BARE = new Set([
  ...['data', 'module', 'output', 'resource'].flatMap((block) => [`${block}.depends_on`, `${block}.provider`]),
  ...['import.to', 'lifecycle.ignore_changes', 'lifecycle.replace_triggered_by', 'module.providers'],
  ...['moved.from', 'moved.to', 'removed.from', 'variable.type'],
])

/** Reads a `.tf.json` file, whose parsed document the caller supplies, into the shape of a native one. */
export function hclFromJson(path: string, text: string, document: Json): HclFile {
  const body = new JsonReader(path, text).body('file', document, {start: 0, end: 0})
  return {path, text, syntax: 'json', ...body}
}

class JsonReader {
  constructor(
    private readonly path: string,
    private readonly text: string,
  ) {}

  body(owner: string, json: Json | undefined, span: Span): Body {
    const attributes: Attribute[] = []
    const blocks: Block[] = []
    for (const [name, value] of Object.entries(isJsonObject(json) ? json : {})) {
      if (name === '//') continue
      const labelCount = BLOCKS[owner]?.[name]
      if (labelCount === undefined) {
        const expression = this.#expression(value ?? null, BARE.has(`${owner}.${name}`))
        attributes.push({name, value: expression, span, comments: {above: []}})
      } else {
        for (const block of this.#blocks(name, labelCount, [], value, this.#find(name, span))) blocks.push(block)
      }
    }
    return {attributes, blocks}
  }

  #blocks(type: string, labelCount: number, labels: string[], json: Json | undefined, span: Span): Block[] {
    if (isJsonList(json)) return json.flatMap((item) => this.#blocks(type, labelCount, labels, item, span))
    if (!isJsonObject(json)) return []
    if (labels.length === labelCount) {
      return [{type, labels, span, comments: {above: []}, ...this.body(type, json, span)}]
    }
    return Object.entries(json).flatMap(([label, inner]) => {
      return this.#blocks(type, labelCount, [...labels, label], inner, this.#find(label, span))
    })
  }

  #find(key: string, after: Span): Span {
    const start = Math.max(this.text.indexOf(JSON.stringify(key), after.start), after.start)
    return {start, end: start}
  }

  #expression(json: Json, bare: boolean): Expression {
    if (isJsonList(json)) return {kind: 'tuple', items: json.map((item) => this.#expression(item, bare))}
    if (isJsonObject(json)) {
      const items = Object.entries(json).map(([key, value]) => {
        return {key: this.#expression(key, false), value: this.#expression(value ?? null, bare)}
      })
      return {kind: 'object', items}
    }
    if (typeof json !== 'string' || !(bare || /[$%]\{/.test(json))) return {kind: 'literal', value: json}
    return bare ? parseExpression(json, this.path) : this.#template(json)
  }

  /** A heredoc holds a template with no escaping. Its final line break is not part of the string. */
  #template(text: string): Expression {
    const parsed = parseExpression(`<<JSON_STRING\n${text}\nJSON_STRING`, this.path)
    if (parsed.kind !== 'template') return {kind: 'literal', value: text.replaceAll(/([$%])\1\{/g, '$1{')}
    const last = parsed.parts.at(-1)
    const rest = last?.kind === 'text' ? last.text.slice(0, -1) : undefined
    const parts = rest === undefined ? [...parsed.parts] : parsed.parts.slice(0, -1)
    if (rest) parts.push({kind: 'text', text: rest})
    return parts.length === 1 && parts[0]?.kind === 'interpolation' ? parts[0].value : {kind: 'template', parts}
  }
}
