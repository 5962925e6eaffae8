import {basename} from 'node:path'

// What Terraform and OpenTofu make of a file's name.

/** Editors leave files whose names start with a dot or a hash, and neither reads those. */
export function isCodeFile(path: string): boolean {
  return /^[^.#].*\.(tf|tofu)(\.json)?$/.test(basename(path))
}

export const IMPORTS_FILE = 'azshift.imports.tf'

/** It is deleted after the apply, so no other code may come to lean on what it declares. */
export function isImportsFile(path: string): boolean {
  return basename(path) === IMPORTS_FILE
}

export function isOverrideFile(path: string): boolean {
  return /(^|_)override\.(tf|tofu)(\.json)?$/.test(basename(path))
}

/** The file that OpenTofu would read in place of a `.tf` or `.tf.json` file. */
export function tofuName(path: string): string {
  return path.replace(/\.tf(?=(\.json)?$)/, '.tofu')
}

export function isVariableFile(path: string): boolean {
  return /\.tfvars(\.json)?$/.test(path)
}

/** One that is read with no `-var-file`. */
export function isAutomaticVariableFile(path: string): boolean {
  return /(^terraform|\.auto)\.tfvars(\.json)?$/.test(basename(path))
}
