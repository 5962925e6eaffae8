import {createCipheriv, randomBytes} from 'node:crypto'
import {mkdirSync, rmSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'

import {textIfAny} from '../../model/files/text-if-any.js'
import type {JsonObject} from '../../model/json/json.js'
import {shellWord} from '../../model/text/shell-word.js'

const MARK = 'azshift-dependency-'

// Runs as a program of its own, from the private folder.
const SCRIPT = `
const fs = require('node:fs')
const {join} = require('node:path')
const textOf = (path) => (fs.existsSync(path) ? fs.readFileSync(path, 'utf8') : '')
const [command] = process.argv.slice(2)
if (/^-*version$/.test(command)) console.log(process.env.AZSHIFT_STAND_IN_VERSION)
if (command === 'output') {
  const name = /${MARK}\\d+/.exec(textOf('backend.tf'))?.[0]
  fs.appendFileSync(join(__dirname, 'asked'), (name ?? 'other') + '\\n')
  if (!name) process.exit(1)
  const [iv, sealed] = textOf(join(__dirname, name)).split(' ').map((part) => Buffer.from(part, 'base64'))
  const key = Buffer.from(process.env.AZSHIFT_STAND_IN_KEY, 'base64')
  console.log(sealed ? require('node:crypto').createDecipheriv('aes-256-ctr', key, iv).update(sealed).toString() : '{}')
}
`

/**
 * What Terragrunt is given in the place of Terraform. It answers `output` with what azshift has read from a
 * dependency's state, and does nothing else, so Terragrunt can neither set up a backend nor write a lock file.
 */
export class StandIn {
  readonly path: string
  readonly env: Readonly<Record<string, string>>
  readonly #dir: string
  /** Outputs may be secret, and their state encrypted, so they reach the disk only under this key. */
  readonly #key = randomBytes(32)
  readonly #names = new Map<string, string>()

  constructor(scratchDir: string, product = 'Terraform') {
    this.#dir = join(scratchDir, 'stand-in')
    mkdirSync(this.#dir)
    const script = join(this.#dir, 'terraform.cjs')
    writeFileSync(script, SCRIPT)
    const isWindows = process.platform === 'win32'
    this.path = join(this.#dir, isWindows ? 'terraform.cmd' : 'terraform')
    const launcher = isWindows
      ? `@"${process.execPath}" "${script}" %*\r\n`
      : `#!/bin/sh\nNODE_OPTIONS= exec ${shellWord(process.execPath)} ${shellWord(script)} "$@"\n`
    writeFileSync(this.path, launcher, {mode: 0o700})
    this.env = {AZSHIFT_STAND_IN_KEY: this.#key.toString('base64'), AZSHIFT_STAND_IN_VERSION: `${product} v1.11.0`}
  }

  /** A configuration for a dependency that has no hook and no source, and leads Terragrunt here for its outputs. */
  configFor(dependency: string, syntax: 'json' | 'native'): string {
    const path = this.#names.get(dependency) ?? `${MARK}${this.#names.size}`
    this.#names.set(dependency, path)
    return syntax === 'json'
      ? JSON.stringify({remote_state: {backend: 'local', config: {path}}})
      : `remote_state {\n  backend = "local"\n  config  = { path = "${path}" }\n}\n`
  }

  /** `outputs` are as `terraform output -json` prints them. */
  give(dependency: string, outputs: JsonObject): void {
    const iv = randomBytes(16)
    const sealed = createCipheriv('aes-256-ctr', this.#key, iv).update(JSON.stringify(outputs))
    writeFileSync(
      join(this.#dir, this.#names.get(dependency) ?? ''),
      `${iv.toString('base64')} ${sealed.toString('base64')}`,
    )
  }

  /** The dependencies whose outputs Terragrunt has wanted since the last call. */
  takeRequests(): string[] {
    const asked = new Set((textIfAny(join(this.#dir, 'asked')) ?? '').split('\n'))
    rmSync(join(this.#dir, 'asked'), {force: true})
    return [...this.#names].flatMap(([dependency, name]) => (asked.has(name) ? dependency : []))
  }
}
