// The oracle of data sources: real azurerm and the converted code read the same deployments, and must agree.
import type {DataSource} from '../../../src/catalog/data-sources/index.js'
import type {Files} from '../../support/folder.js'
import {askAzapi, askAzurerm, converted, type Inquiry} from './answers.js'
import {filledIn} from './filled-in.js'
import {judge, type Verdict} from './judge.js'
import {deploymentsOf, fixturesFor, questionsFor} from './questions.js'

export interface DataTrial {
  /** An error where either side could not be read. */
  readonly verdict: Error | Verdict
  readonly code?: Files
}

/** Tries every attribute that each source carries. No type's failure stops another. */
export async function runDataOracle(
  sources: ReadonlyMap<string, DataSource>,
  log: (line: string) => void = () => {},
): Promise<Map<string, DataTrial>> {
  const all = await deploymentsOf([...new Set([...sources.keys()].flatMap(fixturesFor))], log)
  const inquiries = [...sources].map(([type, source]): Inquiry => {
    const deployments = fixturesFor(type)
      .flatMap((name) => all.get(name) ?? [])
      .filter(({resources}) => resources.some((resource) => resource.type === type))
      .map(filledIn)
    return {type, source, deployments, questions: questionsFor(type, source, deployments)}
  })
  const modules = await converted(inquiries)
  const expected = await askAzurerm(inquiries, log)
  const readable = [...modules].flatMap(([inquiry, files]) =>
    files instanceof Error || expected.get(inquiry) instanceof Error ? [] : [[inquiry, files] as const],
  )
  const actual = await askAzapi(new Map(readable), log)
  return new Map(
    inquiries.map((inquiry): [string, DataTrial] => {
      const [code, theirs = [], ours = []] = [modules.get(inquiry), expected.get(inquiry), actual.get(inquiry)]
      if (code instanceof Error) return [inquiry.type, {verdict: code}]
      if (theirs instanceof Error) return [inquiry.type, {code, verdict: new Error(`azurerm: ${theirs.message}`)}]
      return [inquiry.type, {code, verdict: ours instanceof Error ? ours : judge(inquiry.source, theirs, ours)}]
    }),
  )
}
