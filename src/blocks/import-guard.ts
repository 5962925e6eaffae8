import {createHash} from 'node:crypto'

import {printExpression} from '../hcl/print.js'
import {attributeOf, type Block, type Expression, stringArgument, stringOf} from '../hcl/syntax.js'
import {groupBy} from '../model/collections/multimap.js'
import {sortedBy} from '../model/collections/ordering.js'
import {BY_WORKSPACE, CLIENT_LABEL, CLIENT_PROVIDERS, subscriptionReference, type TiedId} from '../model/statements.js'
import {quoteHcl} from '../model/text/hcl-string.js'

/** Each witness, by the reference that a guard reads it through. */
export type Witnesses = ReadonlyMap<string, string>

/** Made from the witness alone, so that one state's run never renames another's. */
const localFor = (witness: string): string =>
  `azshift_id_${createHash('sha256').update(witness.replaceAll(/\s/g, '')).digest('hex').slice(0, 8)}`

export function referenceFor(witness: string): string {
  return witness === BY_WORKSPACE ? witness : `local.${localFor(witness)}`
}

/** The `for_each` and `id` of an import that runs only in the states that it has an id for. */
export function guardFor(ids: readonly TiedId[]): {forEach: string; id: string} {
  const [only] = ids
  if (only && ids.length === 1) {
    const test = `${referenceFor(only.witness)} == ${quoteHcl(only.value)}`
    return {forEach: `${test} ? toset(["once"]) : []`, id: quoteHcl(only.id)}
  }
  // The first that matches counts, and a workspace's name sorts last.
  const groups = sortedBy(
    groupBy(ids, ({witness}) => referenceFor(witness)),
    ([reference]) => reference,
  )
  const tables = groups.map(([reference, entries]) => {
    const lines = sortedBy(entries, ({value}) => value).map(({value, id}) => `${quoteHcl(value)} = [${quoteHcl(id)}]\n`)
    return `{\n${lines.join('')}}[${reference}],\n`
  })
  return {forEach: `try(\n${tables.join('')}[],\n)`, id: 'each.value'}
}

/** The blocks that the guards of these imports read, not yet laid out. */
export function witnessBlocks(ids: readonly TiedId[]): string[] {
  const witnesses = [...new Set(ids.map(({witness}) => witness))].filter((witness) => witness !== BY_WORKSPACE)
  if (witnesses.length === 0) return []
  const locals = sortedBy(new Map(witnesses.map((witness) => [localFor(witness), witness])), ([name]) => name)
  const clients = CLIENT_PROVIDERS.filter((one) => witnesses.some((text) => text.includes(subscriptionReference(one))))
  return [
    ...clients.map((provider) => `data "${provider}_client_config" "${CLIENT_LABEL}" {}`),
    `# Each is the id that the code gives one resource, and so differs from state to state.
locals {\n${locals.map(([name, witness]) => `${name} = ${witness}\n`).join('')}}`,
  ]
}

/** Whether `witnessBlocks` wrote it. */
export function isWitnessBlock({type, labels: [kind = '', label], attributes}: Block): boolean {
  if (type === 'data') return kind.endsWith('_client_config') && label === CLIENT_LABEL && attributes.length === 0
  return type === 'locals' && attributes.length > 0 && attributes.every(({name}) => name.startsWith('azshift_id_'))
}

export function witnessesIn(blocks: readonly Block[]): Witnesses {
  const locals = blocks.filter(isWitnessBlock).flatMap(({attributes}) => attributes)
  return new Map(locals.map(({name, value}) => [`local.${name}`, printExpression(value).replaceAll('\r\n', '\n')]))
}

/** The id for each state; undefined if the block has no guard as this format or the first writes them. */
export function readGuard(block: Block, witnesses: Witnesses): TiedId[] | undefined {
  const entry = (reference: Expression | undefined, value: string | undefined, id: string | undefined) => {
    const text = reference ? printExpression(reference) : ''
    const witness = text === BY_WORKSPACE ? text : witnesses.get(text)
    return witness && value && id ? {witness, value, id} : undefined
  }
  const table = (rows: Expression | undefined, reference: Expression | undefined) =>
    rows?.kind === 'object'
      ? rows.items.map(({key, value}) =>
          entry(reference, stringOf(key), stringOf(value.kind === 'tuple' ? value.items[0] : value)),
        )
      : [undefined]

  const guard = attributeOf(block, 'for_each')?.value
  let entries: (TiedId | undefined)[] = []
  if (guard?.kind === 'conditional' && guard.condition.kind === 'binary' && guard.condition.operator === '==') {
    entries = [entry(guard.condition.left, stringOf(guard.condition.right), stringArgument(block, 'id'))]
  } else if (guard?.kind === 'call' && guard.name === 'lookup') {
    entries = table(guard.args[0], guard.args[1])
  } else if (guard?.kind === 'call' && guard.name === 'try') {
    entries = guard.args
      .slice(0, -1)
      .flatMap((one) => (one.kind === 'index' ? table(one.target, one.key) : [undefined]))
  }
  return entries.length > 0 && entries.every((one) => one !== undefined) ? entries : undefined
}
