// Converts a program, and really moves its state.
import {PARKED} from '../../src/pair/survey/aside.js'
import {convert, type ConvertResult} from '../../src/workflows/convert/convert.js'
import {finish} from '../../src/workflows/finish/finish.js'
import {generate} from '../../src/workflows/generate/generate.js'
import {AZURERM_ONLY} from '../oracle/schema.js'
import {stateText} from '../oracle/state-file.js'
import {type Files, readFiles} from '../support/folder.js'
import {type Sandbox, withSandbox} from '../support/sandbox.js'
import {blocksWith, codeOf, importsIn} from './code.js'
import type {Program} from './forms.js'
import type {World} from './world.js'

/** A root right after the move, the same after `finish`, and a module that was converted with no state. */
export const STAGES = ['moved', 'finished', 'module'] as const
export type Stage = (typeof STAGES)[number]

export type Style = Parameters<typeof convert>[0]['style']

export interface Conversion extends Pick<ConvertResult, 'converted' | 'stayed'> {
  /** The root's files, or the module's. */
  readonly files: Files
  readonly code: string
  readonly imports: readonly string[]
}

const EVERYTHING = {secrets: true, allow: 'rewrite', accept: ['safeguard-lost']} as const

function inRoot<Result>(
  files: Files,
  {resources}: Pick<World, 'resources'>,
  work: (sandbox: Sandbox) => Promise<Result>,
) {
  return withSandbox({files: {...files, '../state.json': stateText(resources)}, providers: []}, work)
}

const rootOptions = (sandbox: Sandbox) => ({dir: sandbox.root, state: sandbox.path('../state.json'), env: sandbox.env})

export function convertRoot({code, inputs, world}: Program): Promise<Conversion> {
  const root = {'main.tf': code, 'providers.tf': AZURERM_ONLY, 'terraform.tfvars.json': JSON.stringify(inputs)}
  return inRoot(root, world, async (sandbox) => {
    const {converted, stayed} = await convert({...rootOptions(sandbox), ...EVERYTHING})
    const files = sandbox.files()
    return {converted, stayed, files, code: codeOf(files), imports: importsIn(files)}
  })
}

export function finishRoot(conversion: Conversion, moved: World): Promise<Conversion> {
  return inRoot(conversion.files, moved, async (sandbox) => {
    await finish(rootOptions(sandbox))
    const files = sandbox.files()
    return {...conversion, files, code: codeOf(files), imports: []}
  })
}

/** As its author would convert it, and a consumer would then generate the imports. */
export function convertModule({code, inputs, world}: Program, style?: Style): Promise<Conversion> {
  const passed = Object.entries(inputs).map(
    ([name, value]) => `${name} = jsondecode(${quoted(JSON.stringify(value))})\n`,
  )
  const consumer = {
    'main.tf': `module "it" {\nsource = "../module"\n${passed.join('')}}\n`,
    'providers.tf': AZURERM_ONLY,
    '../module/main.tf': code,
    '../module/terraform.tf': AZURERM_ONLY.replace(/\nprovider [^]*/, ''),
  }
  const resources = world.resources.map((resource) => ({...resource, module: 'module.it'}))
  return inRoot(consumer, {resources}, async (sandbox) => {
    const {converted, stayed} = await convert({dir: sandbox.path('../module'), env: sandbox.env, style, ...EVERYTHING})
    await generate({...rootOptions(sandbox), offline: true, secrets: true})
    const files = readFiles(sandbox.path('../module'))
    const imports = importsIn(sandbox.files()).map((text) => text.replaceAll('module.it.', ''))
    const detours = blocksWith(sandbox.files(), PARKED).map((text) => `\n${text.replaceAll('module.it.', '')}\n`)
    return {converted, stayed, files, code: codeOf(files) + detours.join(''), imports}
  })
}

const quoted = (text: string) => JSON.stringify(text).replaceAll(/([$%])\{/g, '$1$1{')
