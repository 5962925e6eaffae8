import {generate} from 'selfsigned'

import {ARM_HOST} from './answer.js'

export interface Certificate {
  readonly cert: string
  readonly key: string
}

const STORAGE_SERVICES = ['blob', 'dfs', 'file', 'queue', 'table', 'web']
const DOMAINS = ['vault', 'managedhsm', 'acr', 'sites', 'scm.sites', ...STORAGE_SERVICES.map((name) => `${name}.core`)]
const [DNS_NAME, IP_ADDRESS] = [2, 7] as const

let issued: Promise<Certificate> | undefined

async function issue(): Promise<Certificate> {
  const names = DOMAINS.map((domain) => ({type: DNS_NAME, value: `*.${domain}.localhost`}))
  const {cert, private: key} = await generate([{name: 'commonName', value: 'ARM emulator'}], {
    keyType: 'ec',
    algorithm: 'sha256',
    notBeforeDate: new Date(Date.now() - 60_000),
    extensions: [
      {name: 'basicConstraints', cA: true},
      {name: 'subjectAltName', altNames: [{type: IP_ADDRESS, ip: ARM_HOST}, ...names]},
    ],
  })
  return {cert, key}
}

/** Self-signed, once a process, for ARM and for every data-plane host. The key never reaches a disk. */
export function certificate(): Promise<Certificate> {
  return (issued ??= issue())
}
