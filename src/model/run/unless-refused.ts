import {AzshiftError} from '../diagnostic.js'

/** Undefined if Terraform or Terragrunt refuses the work. An interruption still ends the run. */
export async function unlessRefused<Result>(work: Promise<Result>): Promise<Result | undefined> {
  try {
    return await work
  } catch (error) {
    if (error instanceof AzshiftError && error.diagnostics[0]?.code !== 'interrupted') return undefined
    throw error
  }
}
