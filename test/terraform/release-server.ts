import {createHash} from 'node:crypto'
import {once} from 'node:events'
import {createServer, type ServerResponse} from 'node:http'
import type {AddressInfo} from 'node:net'
import {crc32, deflateRawSync} from 'node:zlib'

import {createMessage, type PrivateKey, sign} from 'openpgp'

import {PLATFORM} from '../../src/terraform/install/cache.js'

/** Little-endian numbers, each with its width in bytes. */
function fields(...pairs: [value: number, width: number][]): Buffer {
  return Buffer.concat(
    pairs.map(([value, width]) => {
      const field = Buffer.alloc(width)
      field.writeUIntLE(value, 0, width)
      return field
    }),
  )
}

export function zip(files: Record<string, string>): Buffer {
  let [body, directory] = [Buffer.alloc(0), Buffer.alloc(0)]
  for (const [path, text] of Object.entries(files)) {
    const [name, packed] = [Buffer.from(path), deflateRawSync(text)]
    const header = fields(
      [20, 4],
      [8, 6],
      [crc32(text), 4],
      [packed.length, 4],
      [Buffer.byteLength(text), 4],
      [name.length, 4],
    )
    directory = Buffer.concat([
      directory,
      fields([0x02014b50, 6]),
      header,
      fields([0, 6], [0, 4], [body.length, 4]),
      name,
    ])
    body = Buffer.concat([body, fields([0x04034b50, 4]), header, name, packed])
  }
  const count = Object.keys(files).length
  const end = fields([0x06054b50, 4], [0, 4], [count, 2], [count, 2], [directory.length, 4], [body.length, 6])
  return Buffer.concat([body, directory, end])
}

/** A server on loopback, laid out as HashiCorp's is. */
export class ReleaseServer {
  /** By path under `/terraform/`. A function answers by itself. */
  readonly files = new Map<string, Buffer | ((response: ServerResponse) => void)>()
  readonly requests: string[] = []
  readonly #versions: Record<string, object> = {}
  readonly #server = createServer(({url = ''}, response) => {
    this.requests.push(url)
    const file = this.files.get(url.replace('/terraform/', ''))
    if (typeof file === 'function') file(response)
    else response.writeHead(file ? 200 : 404).end(file)
  })

  async start(): Promise<string> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening')
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`
  }

  stop(): void {
    this.#server.close().closeAllConnections()
  }

  /** Returns the paths of the release's files. */
  async publish(version: string, key: PrivateKey, date = new Date()) {
    const name = `terraform_${version}_${PLATFORM.os}_${PLATFORM.arch}.zip`
    const archive = zip({'LICENSE.txt': 'text', terraform: `#!/bin/sh\necho Terraform v${version}\n`})
    const sumsName = `terraform_${version}_SHA256SUMS`
    const sums = Buffer.from(`${createHash('sha256').update(archive).digest('hex')}  ${name}\n`)
    const message = await createMessage({binary: sums})
    const signature = await sign({message, signingKeys: key, detached: true, format: 'binary', date})

    const paths = {
      archive: `${version}/${name}`,
      sums: `${version}/${sumsName}`,
      signature: `${version}/${sumsName}.72D7468F.sig`,
    }
    this.#versions[version] = {version, builds: [PLATFORM], shasums_signatures: [`${sumsName}.72D7468F.sig`]}
    this.files.set(paths.archive, archive).set(paths.sums, sums).set(paths.signature, Buffer.from(signature))
    this.files.set('index.json', Buffer.from(JSON.stringify({versions: this.#versions})))
    return paths
  }
}
