import type {Readable} from 'node:stream'

import axios, {isAxiosError} from 'axios'

import {AzshiftError} from '../../model/diagnostic.js'

export const BY_HAND = 'Or install Terraform yourself, and name it with --terraform.'

const MAX_BYTES = 512 * 1024 * 1024

export interface ReleaseServer {
  /** Holds `terraform/index.json`. */
  readonly url: string
  /** How long the server may send nothing. A slow download that keeps going is never cut short. */
  readonly stallMs: number
  readonly signal?: AbortSignal
}

/** Fetches a file under `terraform/`, through the proxy that the environment names, if any. */
export async function fetchFile(
  server: ReleaseServer,
  path: string,
  onBytes?: (count: number) => void,
): Promise<Buffer> {
  const url = `${server.url.replace(/\/+$/, '')}/terraform/${path}`
  const stalled = new AbortController()
  const timer = setTimeout(() => stalled.abort(), server.stallMs)
  const signal = AbortSignal.any([stalled.signal, ...(server.signal ? [server.signal] : [])])
  try {
    const {data} = await axios.get<Readable>(url, {responseType: 'stream', signal, headers: {'User-Agent': 'azshift'}})
    const chunks: Buffer[] = []
    let size = 0
    for await (const chunk of data as AsyncIterable<Buffer>) {
      timer.refresh()
      chunks.push(chunk)
      size += chunk.length
      if (size > MAX_BYTES) throw new Error('it is larger than any release')
      onBytes?.(size)
    }
    return Buffer.concat(chunks)
  } catch (error) {
    server.signal?.throwIfAborted()
    const cause = stalled.signal.aborted ? `the server sent nothing for ${server.stallMs / 1000} s` : causeOf(error)
    // Closes the connection, which an unread answer would hold open.
    if (isAxiosError<Readable>(error)) error.response?.data.destroy()
    throw new AzshiftError({
      code: 'download-failed',
      message: `Cannot download ${url.replace(/\/\/[^/]*@/, '//')}: ${cause}.`,
      remedy: `Check the network, HTTPS_PROXY and AZSHIFT_RELEASES_URL.\n${BY_HAND}`,
    })
  } finally {
    clearTimeout(timer)
  }
}

const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/^(ENOTFOUND|EAI_AGAIN)$/, 'the host name does not resolve, so this machine may be offline'],
  [/^(ENETUNREACH|EHOSTUNREACH|ETIMEDOUT)$/, 'the host cannot be reached, so this machine may be offline'],
  [/^ECONNREFUSED$/, 'the connection was refused'],
  [/^(ECONNRESET|EPIPE|ERR_STREAM_PREMATURE_CLOSE)$/, 'the connection was cut'],
  [/CERT|^UNABLE_TO_VERIFY/, 'its certificate is not trusted (NODE_EXTRA_CA_CERTS names a private authority)'],
]

export function causeOf(error: unknown): string {
  if (isAxiosError(error) && error.response) return `the server answered with status ${error.response.status}`
  const {code = '', message} = error as NodeJS.ErrnoException
  return CAUSES.find(([pattern]) => pattern.test(code))?.[1] ?? message
}
