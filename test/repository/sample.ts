import {readFiles} from '../support/folder.js'
import {fixture} from '../support/index.js'

/** A module with an example, a submodule that only the example calls, and tests that pass. */
export const REPOSITORY = readFiles(fixture('repository'))

/** The same module, with only these files beside it. */
export const moduleWith = (files: Record<string, string>) => ({
  ...Object.fromEntries(Object.entries(REPOSITORY).filter(([path]) => !path.includes('/'))),
  ...files,
})

export const PROVIDER = 'provider "azurerm" {\n  features {}\n}\n'

export const CALL = `
module "gateway" {
  source              = "../.."
  name                = "gateway"
  location            = "westeurope"
  resource_group_name = "rg"
}
`

export const problemsOf = ({diagnostics}, ...codes: string[]) =>
  diagnostics.filter(({code}) => codes.includes(code)).map(({message}) => message)
