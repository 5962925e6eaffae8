import {existsSync, readFileSync} from 'node:fs'

import type {DataSource} from '../../../src/catalog/data-sources/index.js'
import {shortType} from '../../../src/catalog/entries.js'
import {loadServices} from '../../../src/emulator/services.js'
import type {Json} from '../../../src/model/json/json.js'
import {convert} from '../../../src/workflows/convert/convert.js'
import type {Files} from '../../support/folder.js'
import {withSandbox} from '../../support/sandbox.js'
import {Batch} from '../batch.js'
import {cacheFile, digest, writeCache} from '../cache.js'
import {type Deployment, emulatorDigest} from '../deployment.js'
import {AZURERM_ONLY, type CtyType} from '../schema.js'
import {describeErrors} from '../watched-run.js'
import {OTHER_SUBSCRIPTION_ROUTE} from './filled-in.js'
import type {Question} from './questions.js'

/** One data source, and all that it is asked. */
export interface Inquiry {
  readonly type: string
  readonly source: DataSource
  readonly questions: readonly Question[]
  readonly deployments: readonly Deployment[]
}

/** For each question, the attributes with their types. */
export type Answers = readonly Readonly<Record<string, {readonly value: Json; readonly type: CtyType | Json}>>[]

type Log = (line: string) => void

const AZAPI_ONLY = 'terraform {\n  required_providers {\n    azapi = { source = "Azure/azapi" }\n  }\n}\n'

const nameOf = ({type}: Inquiry): string => shortType(type)
const callOf = (name: string): string => `module "${name}" {\n  source = "./${name}"\n}\n`

function moduleOf({type, questions}: Inquiry, valueOf: (block: string) => string): Files {
  const blocks = questions.map((question, at) => {
    const lines = Object.entries(question).map(([name, value]) => `  ${name} = ${JSON.stringify(value)}\n`)
    const output = `output "q${at}" {\n  value     = ${valueOf(`data.${type}.q${at}`)}\n  sensitive = true\n}\n`
    return `data "${type}" "q${at}" {\n${lines.join('')}}\n\n${output}`
  })
  return {'main.tf': blocks.join('\n')}
}

/** Applies the modules in one root. It holds only data blocks, and its state gives the outputs with their types. */
function ask(
  modules: ReadonlyMap<Inquiry, Files>,
  providers: string,
  log: Log,
): Promise<Map<Inquiry, Answers | Error>> {
  return withSandbox({files: {'providers.tf': providers}}, async (sandbox) => {
    const batch = new Batch(sandbox, log)
    for (const [inquiry, files] of modules) batch.add(nameOf(inquiry), files, callOf(nameOf(inquiry)))
    for (const {store, dataPlane} of [...modules.keys()].flatMap(({deployments}) => deployments)) {
      sandbox.arm.store.load(store)
      for (const [key, value] of dataPlane) sandbox.arm.store.dataPlane.set(key, value)
    }
    sandbox.arm.intercept(OTHER_SUBSCRIPTION_ROUTE)
    await batch.run('init')
    await batch.run('apply', '-auto-approve', '-parallelism=64')
    const {outputs} = batch.isEmpty ? {outputs: {}} : JSON.parse(sandbox.read('terraform.tfstate'))
    return new Map(
      [...modules.keys()].map((inquiry): [Inquiry, Answers | Error] => {
        const errors = batch.errors.get(nameOf(inquiry))
        if (errors) return [inquiry, new Error(describeErrors(errors))]
        const {value, type} = outputs[nameOf(inquiry)]
        const answers = inquiry.questions.map((_, at) => {
          const types = Object.entries<Json>(type[1][`q${at}`][1])
          return Object.fromEntries(types.map(([name, own]) => [name, {value: value[`q${at}`][name], type: own}]))
        })
        return [inquiry, answers]
      }),
    )
  })
}

/** What real azurerm answers. That is cached until a deployment, or the part of the emulator that serves it, changes. */
export async function askAzurerm(inquiries: readonly Inquiry[], log: Log): Promise<Map<Inquiry, Answers | Error>> {
  const services = loadServices()
  const fileOf = ({type, questions, deployments}: Inquiry): string => {
    const served = deployments.map((deployment) => [deployment.store, emulatorDigest(deployment, services)])
    return cacheFile(`data/${type}-${digest([questions, served]).slice(0, 16)}.json`)
  }
  const isCached = (inquiry: Inquiry): boolean => inquiry.deployments.length > 0 && existsSync(fileOf(inquiry))
  const fresh = inquiries.filter((inquiry) => !isCached(inquiry))
  const cached = inquiries
    .filter(isCached)
    .map((one): [Inquiry, Answers] => [one, JSON.parse(readFileSync(fileOf(one), 'utf8'))])
  if (fresh.length === 0) return new Map(cached)
  log(`Reading ${fresh.length} data sources with azurerm`)
  const answers = await ask(new Map(fresh.map((one) => [one, moduleOf(one, (block) => block)])), AZURERM_ONLY, log)
  for (const [inquiry, own] of answers) if (!(own instanceof Error)) writeCache(fileOf(inquiry), JSON.stringify(own))
  return new Map([...cached, ...answers])
}

/** The modules as `azshift convert --secrets` leaves them, each reading every attribute that its source carries. */
export function converted(inquiries: readonly Inquiry[]): Promise<Map<Inquiry, Error | Files>> {
  const files = inquiries.flatMap((inquiry) => {
    const reads = (block: string): string[] => inquiry.source.carried.map((name) => `    ${name} = ${block}.${name}\n`)
    const own = moduleOf(inquiry, (block) => `{\n${reads(block).join('')}  }`)
    return [
      [`${nameOf(inquiry)}/main.tf`, own['main.tf']],
      [`${nameOf(inquiry)}.tf`, callOf(nameOf(inquiry))],
    ]
  })
  return withSandbox(
    {files: {'providers.tf': AZURERM_ONLY, ...Object.fromEntries(files)}, providers: []},
    async (sandbox) => {
      const dataSourceOf = (type: string) => inquiries.find((inquiry) => inquiry.type === type)?.source
      const options = {dir: sandbox.root, env: sandbox.env, secrets: true, dataSourceOf}
      const {stayed} = (await convert(options)).dataSources
      const after = Object.entries(sandbox.files())
      return new Map(
        inquiries.map((inquiry): [Inquiry, Error | Files] => {
          const stay = stayed.find(({address}) => address.startsWith(`module.${nameOf(inquiry)}.`))
          const own = after.flatMap(([path, text]) =>
            path.startsWith(`${nameOf(inquiry)}/`) ? [[path.split('/')[1], text]] : [],
          )
          return [inquiry, stay ? new Error(`It stayed on azurerm. ${stay.reason}`) : Object.fromEntries(own)]
        }),
      )
    },
  )
}

/** What real azapi answers, in a root that has no azurerm. */
export function askAzapi(modules: ReadonlyMap<Inquiry, Files>, log: Log): Promise<Map<Inquiry, Answers | Error>> {
  log(`Reading ${modules.size} data sources with azapi`)
  return ask(modules, AZAPI_ONLY, log)
}
