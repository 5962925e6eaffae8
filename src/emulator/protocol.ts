import {createHash} from 'node:crypto'
import type {IncomingHttpHeaders} from 'node:http'

import type {Json, JsonObject} from '../model/json/json.js'

/** The subscription, the tenant and the caller. */
export const GUID = '11111111-1111-1111-1111-111111111111'

export interface Resource extends JsonObject {
  readonly id: string
  readonly name: string
  readonly type: string
}

export interface ArmRequest {
  readonly method: string
  /** Without the port. Anything but `127.0.0.1` is a data-plane call. */
  readonly host: string
  readonly path: string
  readonly query: URLSearchParams
  readonly headers: IncomingHttpHeaders
  readonly text: string
  /** Empty unless the text is a JSON object. */
  readonly body: JsonObject
}

export interface Reply {
  readonly status: number
  /** A string is sent as XML, and anything else as JSON. */
  readonly body?: Json
  readonly headers?: Readonly<Record<string, string>>
  /** Milliseconds for which the reply is held back. */
  readonly delay?: number
}

/** One of Azure's errors, less its message. */
export type Refusal = readonly [status: number, code: string]

/** What a request would do to one resource. It is made if there is no `before`, and deleted if there is no `after`. */
export interface ResourceEffect {
  readonly id: string
  readonly before?: Resource
  readonly after?: Resource
  readonly request: ArmRequest
}

export function ok(body: Json): Reply {
  return {status: 200, body}
}

export function failure(status: number, code: string, message: string): Reply {
  return {status, body: {error: {code, message}}}
}

/** The same on every run, and different for each resource and purpose, so that a mixed-up attribute shows. */
export function guidFor(id: string, purpose: string): string {
  const hex = createHash('sha256').update(`${id.toLowerCase()} ${purpose}`).digest('hex')
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5')
}

/** An access key, in base64, as stable and as distinct as `guidFor`. */
export function keyFor(id: string, purpose: string): string {
  return Buffer.from(guidFor(id, purpose)).toString('base64')
}
