import {fileURLToPath} from 'node:url'

import {format, resolveConfig} from 'prettier'

import {loadParser} from '../../src/hcl/parse.js'
import {commandsPage} from './commands.js'
import {dataTypesPage} from './data-types.js'
import {diagnosticsPage} from './diagnostics.js'
import {typesPage} from './types.js'

const NOTICE = '<!-- Written by `npm run docs`. Do not edit. -->'

/** The text that each generated page should have, by its path. */
export async function generatedPages(): Promise<Map<string, string>> {
  const pages = new Map<string, string>()
  await loadParser()
  for (const [name, parts] of Object.entries({
    commands: await commandsPage(),
    'data-types': dataTypesPage(),
    diagnostics: diagnosticsPage(),
    types: typesPage(),
  })) {
    const filepath = fileURLToPath(new URL(`../../docs/${name}.md`, import.meta.url))
    pages.set(filepath, await format([NOTICE, ...parts].join('\n\n'), {...(await resolveConfig(filepath)), filepath}))
  }
  return pages
}
