import {readFileSync} from 'node:fs'

import {parse} from 'yaml'

import {isJsonList, isJsonObject, type Json, type JsonObject} from '../../src/model/json/json.js'
import {valueAt} from '../../src/model/json/json-path.js'

/** One request that Azure answered. */
export interface Call {
  readonly method: string
  /** With its query. A data plane's call keeps its host too. */
  readonly path: string
  readonly status: number
  readonly sent?: JsonObject
  readonly returned?: JsonObject
}

function objectIn(body: Json | undefined): JsonObject | undefined {
  if (typeof body !== 'string') return undefined
  try {
    const parsed: unknown = JSON.parse(body)
    return isJsonObject(parsed) ? parsed : undefined
  } catch {
    return undefined
  }
}

const GO_VCR = {
  parse: (text: string): Json => parse(text),
  calls: 'interactions',
  inOrder: (calls: readonly Json[]) => calls,
  fields: ['request.method', 'request.url', 'response.code', 'request.body', 'response.body'],
}
const DOTNET = {
  // A few were edited by hand, and have a comma after a list's last item.
  parse: (text: string): Json => JSON.parse(text.replaceAll(/,(?=\s*\n\s*[\]}])/g, '')),
  calls: 'Entries',
  // The calls are grouped by URL. Within one second, a read is taken to come before a write.
  inOrder(calls: readonly Json[]) {
    const moment = (call: Json) =>
      Date.parse(String(valueAt(call, ['ResponseHeaders', 'Date', 0]))) +
      Number(valueAt(call, ['RequestMethod']) !== 'GET')
    return calls.filter((call) => moment(call) > 0).toSorted((a, b) => moment(a) - moment(b))
  },
  fields: ['RequestMethod', 'RequestUri', 'StatusCode', 'RequestBody', 'ResponseBody'],
}

export function callsIn(file: string): Call[] {
  const format = file.endsWith('.json') ? DOTNET : GO_VCR
  const calls = valueAt(format.parse(new TextDecoder().decode(readFileSync(file))), [format.calls])
  return format.inOrder(isJsonList(calls) ? calls : []).map((call) => {
    const [method, url, status, sent, returned] = format.fields.map((field) => valueAt(call, field.split('.')))
    return {
      method: String(method),
      path: String(url).replace(/^(https:\/\/management\.azure\.com)?\/+/, '/'),
      status: Number(status),
      sent: objectIn(sent),
      returned: objectIn(returned),
    }
  })
}
