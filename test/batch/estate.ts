import {readFileSync} from 'node:fs'

import {type Files, fixture, readFiles, type Sandbox} from '../support/index.js'

const SOURCE = fixture('migrate/registry-module')

const ROOT = `terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm" }
  }
}

provider "azurerm" {
  features {}
}

locals {
  name = "NAME\${terraform.workspace}"
}
`

export interface Estate {
  readonly files: Files
  /** What the emulator must hold for the states to be true. */
  readonly store: [string, never][]
}

/**
 * Roots under envs/ that all call modules/registry, each with the listed workspaces. Every state is the one that real
 * azurerm wrote for the fixture, under other resource names.
 */
export function estateOf(workspacesByRoot: Readonly<Record<string, readonly string[]>>): Estate {
  const {
    'main.tf': main = '',
    'terraform.tfstate': state = '',
    'store.json': store = '',
    ...modules
  } = readFiles(SOURCE)
  const named = (text: string, name: string) =>
    text.replaceAll('rg-images', `rg-${name}`).replaceAll('acrimages', `acr${name}`)
  const code = named(main.slice(main.indexOf('\nresource ')), '${local.name}').replace('./modules', '../../modules')
  const files: Record<string, string> = {...modules}
  const resources: Estate['store'] = []
  for (const [root, workspaces] of Object.entries(workspacesByRoot)) {
    files[`envs/${root}/main.tf`] = ROOT.replace('NAME', root) + code
    for (const workspace of workspaces) {
      const folder = workspace === 'default' ? '' : `terraform.tfstate.d/${workspace}/`
      files[`envs/${root}/${folder}terraform.tfstate`] = named(state, root + workspace)
      resources.push(...JSON.parse(named(store, root + workspace)))
    }
  }
  return {files, store: resources}
}

export function deploy(box: Sandbox, {files, store}: Estate): void {
  box.write(files)
  box.arm.store.load(store)
}

/** The files under a folder, less the resume records. */
export function filesUnder(box: Sandbox, prefix = ''): Files {
  const paths = Object.keys(box.files()).filter((path) => path.startsWith(prefix) && !path.startsWith('.azshift/'))
  return Object.fromEntries(paths.map((path) => [path, readFileSync(box.path(path), 'utf8')]))
}
