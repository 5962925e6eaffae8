import {readdir, readFile} from 'node:fs/promises'
import {join} from 'node:path'

import {loadParser, parseHcl} from '../hcl/parse.js'
import {formatAddress, type ResourceAddress} from '../model/address.js'
import {AzshiftError} from '../model/diagnostic.js'
import {decodeText} from '../model/files/decode-text.js'
import {failedTo} from '../model/files/file-error.js'
import {packageFile} from '../model/files/package-file.js'
import {BY_WORKSPACE, FORGOTTEN_BY_CHOICE} from '../model/statements.js'
import {wrappedLines} from '../model/text/wrap.js'
import {guardFor} from './import-guard.js'
import {meaningOf, type Statement, statementIn} from './read.js'

const BUILT_IN = packageFile('templates')

type BlockType = 'import' | 'moved' | 'removed'

type Template = (view: object) => string

/** One statement as a block, not yet laid out. */
export type Renderer = (statement: Statement) => string

const sample = (type: string): ResourceAddress => ({module: [{name: 'm'}], mode: 'managed', type, name: 'this'})

const SAMPLES: Record<BlockType, Statement> = {
  import: {to: sample('azapi_resource'), ids: [{witness: BY_WORKSPACE, value: 'default', id: '/id'}], why: 'Why.'},
  moved: {from: sample('azurerm_subnet'), to: sample('azapi_resource'), why: 'Why.'},
  removed: {from: sample('azurerm_subnet'), why: 'Why.'},
}

const NEEDS: Record<BlockType, string> = {
  import: 'one import block, with to = {{to}} and id = {{id}}, and no for_each',
  moved: 'one moved block, with from = {{from}} and to = {{to}}',
  removed: 'one removed block, with from = {{from}} and a lifecycle block that sets destroy = false',
}

const FILE_NAMES = Object.keys(SAMPLES).map((type) => `${type}.hbs`)

/** The built-in templates, each replaced by a file of its name in `dir`. */
export async function loadRenderer(dir?: string): Promise<Renderer> {
  const [{default: Handlebars}, overrides] = await Promise.all([import('handlebars'), namesIn(dir), loadParser()])
  const load = async (type: BlockType): Promise<Template> => {
    const isOverridden = dir !== undefined && overrides.includes(`${type}.hbs`)
    const path = join(isOverridden ? dir : BUILT_IN, `${type}.hbs`)
    const bytes = await readFile(path).catch(failedTo('read the template', path))
    const template = Handlebars.compile(decodeText(bytes).replaceAll('\r\n', '\n'), {noEscape: true, strict: true})
    if (isOverridden) check(template, type, path)
    return template
  }
  const templates = {import: await load('import'), moved: await load('moved'), removed: await load('removed')}
  return (statement) => render(templates[typeOf(statement)], statement)
}

async function namesIn(dir: string | undefined): Promise<string[]> {
  if (dir === undefined) return []
  const all = await readdir(dir).catch(failedTo('read the templates', dir))
  const names = all.filter((name) => name.endsWith('.hbs'))
  const stray = names.find((name) => !FILE_NAMES.includes(name))
  if (names.length > 0 && stray === undefined) return names
  throw new AzshiftError({
    code: 'template-unknown',
    message: stray === undefined ? 'This folder has no templates.' : 'azshift has no template of this name.',
    remedy: `The templates are ${FILE_NAMES.join(', ')}.`,
    place: {file: join(dir, stray ?? '')},
  })
}

function typeOf(statement: Statement): BlockType {
  if ('ids' in statement) return 'import'
  return 'to' in statement ? 'moved' : 'removed'
}

function render(template: Template, statement: Statement): string {
  const comment = wrappedLines(statement.why ?? '', 78)
  const from = 'from' in statement ? {from: formatAddress(statement.from)} : {}
  const to = 'to' in statement ? {to: formatAddress(statement.to)} : {}
  if (!('ids' in statement)) {
    if (statement.why !== FORGOTTEN_BY_CHOICE) return template({comment, ...from, ...to}).trim()
    // Later runs read this comment, so no template may leave it out or reword it.
    const block = template({comment: [], ...from, ...to}).trim()
    return block.replace(/^(?=[ \t]*(moved|removed)\s*\{)/m, `# ${FORGOTTEN_BY_CHOICE}\n`)
  }
  // The guard is added here so that no template can leave it out.
  const {forEach, id} = guardFor(statement.ids)
  const block = template({comment, ...to, id}).trim()
  return block.replace(/^\s*import\s*\{.*\n/m, (opening) => `${opening}for_each = ${forEach}\n\n`)
}

/** A template may add comments and change the layout, but not what its block does. */
function check(template: Template, type: BlockType, path: string): void {
  const refusal = (message: string, cause?: unknown) => {
    const problem = {
      code: 'template-invalid' as const,
      message,
      remedy: `It must give ${NEEDS[type]}.`,
      place: {file: path},
    }
    return new AzshiftError(problem, {cause})
  }
  for (const statement of [SAMPLES[type], {...SAMPLES[type], why: undefined}]) {
    let written: (Statement | undefined)[]
    try {
      written = parseHcl(path, `${render(template, statement)}\n`).blocks.map((block) => statementIn(block))
    } catch (error) {
      throw refusal(`The template does not work: ${error instanceof Error ? error.message : String(error)}`, error)
    }
    const [only, ...more] = written
    if (!only || more.length > 0 || meaningOf(only) !== meaningOf(statement)) {
      throw refusal('The template changes what its block does.')
    }
  }
}
