import {isSeq, visit} from 'yaml'
import {z} from 'zod'

import {formatAddress, parseTypedAddress} from '../../model/address.js'
import {AzshiftError} from '../../model/diagnostic.js'
import {YamlDocument, type YamlKind} from '../../model/files/yaml-document.js'
import {ACCEPT_VERSION, ACCEPTABLE_FINDINGS, ACCEPTABLE_GRADES, type AcceptEntry} from './acceptance.js'
import {entriesText} from './print.js'

const KIND: YamlKind = {
  noun: 'acceptance file',
  version: ACCEPT_VERSION,
  codes: {invalid: 'acceptance-invalid', version: 'acceptance-version'},
  remedy: 'azshift verify prints each entry as it should be, and docs/accepting.md lists the keys.',
}

const CODES = [...ACCEPTABLE_FINDINGS, ...ACCEPTABLE_GRADES] as const

/** The document, its mapping, the accept pair, its list and an entry. */
const ENTRY_DEPTH = 5

const OUTPUT = /^output\.[\p{L}_][\p{L}\p{N}_-]*$/u

function spelled(address: string): string | undefined {
  const parsed = parseTypedAddress(address)
  if (parsed) return address.includes('[*]') ? undefined : formatAddress(parsed)
  return OUTPUT.test(address) ? address : undefined
}

const text = (error: string) => z.string({error}).trim().min(1, {error})

const entry = z
  .strictObject({
    code: z
      .enum(CODES, {
        error: ({input}) =>
          input === 'incomplete-plan' ? 'An incomplete plan is never accepted' : `Give one of ${CODES.join(', ')}`,
      })
      .describe("A finding's code, or the grade of a resource."),
    address: text('Give the address that it is for')
      .refine(spelled, 'Give the exact address of one instance, or output.NAME. A module or a pattern will not do')
      .describe('One resource instance, with its keys, or output.NAME.'),
    deposed: z.boolean().optional().describe('True for the deposed object at that address.'),
    path: text('Give the path as the report shows it').optional().describe('As the report shows it.'),
    new: z.json().optional().describe('The new value at that path. Null for one that is dropped.'),
    workspace: text('Name a workspace').optional().describe('With none, the entry holds in every workspace.'),
    reason: text('Say why this is accepted').describe('Why it is accepted. Reports show this.'),
  })
  .refine(({path, new: value}) => value === undefined || path !== undefined, 'A new value needs its path')

const file = z
  .strictObject(
    {
      $schema: z.string().optional(),
      version: z.literal(ACCEPT_VERSION, {error: `Start the file with "version: ${ACCEPT_VERSION}"`}),
      accept: z.array(entry, {error: 'List the entries here, each starting with "- "'}).nullish(),
    },
    {
      error: ({code}) =>
        code === 'invalid_type' ? `Start it with the lines "version: ${ACCEPT_VERSION}" and "accept:"` : undefined,
    },
  )
  .meta({
    title: 'azshift acceptances',
    description: 'The findings, writes and changes of one root that a person has reviewed.',
  })

/** What schemas/accept.schema.json holds. */
export function acceptJsonSchema(): object {
  return z.toJSONSchema(file, {target: 'draft-7', reused: 'ref'})
}

/** Undefined for a file that holds nothing but comments. */
export function parseAcceptFile(source: string, path: string): AcceptEntry[] | undefined {
  const yaml = new YamlDocument(source, path, KIND)
  if (yaml.document.toJS({maxAliasCount: 10_000}) === null) return undefined
  // YAML would read 1.10 as 1.1, and 0123 as 123. Values are compared as text, so each stays as it was typed.
  visit(yaml.document, {
    Pair: (_key, {key}, around) => (String(key) === 'deposed' && around.length <= ENTRY_DEPTH ? visit.SKIP : undefined),
    Scalar(_key, scalar) {
      if (scalar.value !== null && typeof scalar.value !== 'string') scalar.value = scalar.source
    },
  })
  if (Number(yaml.document.get('version')) === ACCEPT_VERSION) yaml.document.set('version', ACCEPT_VERSION)
  return (yaml.read(file).accept ?? []).map((each, at) => ({
    ...(each as AcceptEntry),
    address: spelled(each.address) ?? each.address,
    place: yaml.placeOf(['accept', at]),
  }))
}

/** For entries that a program passes, which no file's rules have seen. */
export function checkEntry({place, ...given}: AcceptEntry): AcceptEntry {
  const parsed = entry.safeParse(given)
  if (parsed.success) return {...given, address: spelled(parsed.data.address) ?? given.address, place}
  throw new AzshiftError(
    parsed.error.issues.map(({path, message}) => ({
      code: KIND.codes.invalid,
      message: `${z.core.toDotPath(['accept', ...path])}: ${message}.`,
      remedy: KIND.remedy,
    })),
  )
}

/** The file's text with more entries, and with its comments. */
export function withEntries(source: string, path: string, entries: readonly AcceptEntry[]): string {
  const added = entriesText(entries, true)
  if (!parseAcceptFile(source, path)) return `${`${source.trimEnd()}\n${added}`.trimStart()}\n`
  const {document} = new YamlDocument(source, path, KIND)
  const list = document.get('accept')
  const fresh = new YamlDocument(added, path, KIND).document.get('accept')
  if (isSeq(list) && isSeq(fresh)) list.items.push(...fresh.items)
  else document.set('accept', fresh)
  const printed = document.toString({lineWidth: 0, flowCollectionPadding: false})
  return source.includes('\r\n') ? printed.replaceAll(/\r?\n/g, '\r\n') : printed
}
