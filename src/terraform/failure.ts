import {stripVTControlCharacters} from 'node:util'

import type {Diagnostic, Place} from '../model/diagnostic.js'
import type {DiagnosticCode} from '../model/diagnostic-codes.js'

/** An error as Terraform reported it. Its text may hold secrets. */
export interface TerraformError {
  readonly text: string
  readonly address?: string
  readonly place?: Place
}

export type Scrub = (text: string) => string

/** The first that matches names the error. */
const CURES: readonly {pattern: RegExp; code: DiagnosticCode; remedy: string}[] = [
  {
    pattern: /acquiring the state lock|state blob is already locked|state is locked/i,
    code: 'state-locked',
    remedy: 'Wait for the run that holds the lock. If none is running, release it with terraform force-unlock.',
  },
  {
    pattern:
      /AADSTS(70043|700082|7000222|700024|50173|50078|50133)|ExpiredAuthenticationToken|ExpiredToken|(token|secret|credentials?|session)\b[^.\n]{0,80}\bexpired/i,
    code: 'credentials-expired',
    remedy: 'Sign in again with az login, or renew the secret or token that the ARM_* variables name.',
  },
  {
    pattern: /AADSTS\d+|InvalidAuthenticationToken|invalid_client/,
    code: 'credentials-refused',
    remedy:
      'Azure refused these credentials. Check ARM_TENANT_ID, ARM_CLIENT_ID and the secret, or run az login again.',
  },
  {
    pattern:
      /az login|unable to build authorizer|could not acquire access token|failed to acquire a token|ChainedTokenCredential|subscription ID could not be determined|`subscription_id` is a required/i,
    code: 'credentials-missing',
    remedy: 'Sign in with az login, or set the ARM_* variables. azapi reads none of the azurerm provider block.',
  },
  {
    pattern:
      /NoRegisteredProviderFound|InvalidApiVersion|UnsupportedApiVersion|InvalidResourceType|api[- ]version .{0,60}(is invalid|not supported)/i,
    code: 'api-version-not-served',
    remedy:
      'This cloud does not serve that API version, and a move reads with the newest that azapi knows. ' +
      'Run azshift generate --strategy import, which reads with the version in your code.',
  },
  {
    pattern: /AuthorizationFailed|AuthorizationPermissionMismatch/,
    code: 'access-denied',
    remedy: 'Give the identity that runs the plan read access, and check that azapi signs in as azurerm does.',
  },
  {
    pattern: /embedded schema validation failed/,
    code: 'schema-refused',
    remedy:
      "azapi's schema can be stricter than Azure. Leave the block on azurerm with --skip, or run azshift convert, set " +
      'schema_validation_enabled = false in the new block, and run azshift verify.',
  },
  {
    pattern: /the segment at position \d+ didn't match/,
    code: 'id-refused',
    remedy:
      "azurerm minds the letter case of an id, and azapi spells one as its block's type does. If this id is an azapi " +
      "resource's, give it azurerm's spelling with replace(). azshift generate prints the call.",
  },
  {
    pattern: /No value for required variable/,
    code: 'variable-missing',
    remedy: 'Pass it with --var or --var-file. If HCP Terraform supplies it, save a plan there and use --plan.',
  },
  {
    pattern: /Cannot import non-existent remote object|Missing Resource Import State/,
    code: 'import-missing',
    remedy: 'The import was written for another state, or the resource is gone. Run azshift generate again.',
  },
  {
    pattern: /Move Resource State Not Supported|Resource type mismatch|Unsupported `moved` across resource types/i,
    code: 'move-unsupported',
    remedy: 'Use Terraform 1.8 or OpenTofu 1.10 with azapi 2.12, or run azshift generate --strategy import.',
  },
  {
    pattern: /can only be moved from an `azurerm` resource/,
    code: 'move-unplannable',
    remedy:
      'A moved block changes the type on the way to a block that the code does not declare, which Terraform cannot ' +
      'plan. Run azshift generate, which writes blocks that go round it, or prints the state commands.',
  },
  {
    pattern: /Ambiguous move statements|Cyclic dependency in move statements/,
    code: 'moves-conflict',
    remedy: 'Delete your own moved block for what a module moves itself, and run azshift generate.',
  },
  {
    pattern: /"name" is required(?!, but no definition)/,
    code: 'name-missing',
    remedy:
      'The old code made up a name, and the new code passes on null. Give it the name that it has: in a module call, ' +
      'azshift generate --fix-inputs does so.',
  },
  {
    pattern: /An argument named "[^"]+" is not expected here/,
    code: 'input-unknown',
    remedy:
      'If this is a module call, the new release has renamed or dropped that input. azshift generate names what has ' +
      'taken its place, and --fix-inputs writes it.',
  },
  {
    pattern: /is required, but no definition was found/,
    code: 'input-missing',
    remedy: 'Set it. If it takes the place of another input of a module, azshift generate --fix-inputs does so.',
  },
  {
    pattern: /^Invalid value for (input )?variable/,
    code: 'input-invalid',
    remedy: 'Give the input the form that this release asks for, which the error and the variable itself describe.',
  },
  {
    pattern: /^Unsupported attribute/,
    code: 'output-missing',
    remedy:
      "A new release may have dropped that output, and an azapi resource has none of azurerm's attributes. Read an " +
      'output that the module has, such as resource_id.',
  },
  {
    pattern: /^Invalid (for_each|count) argument.*(determined|known) (only )?(until|after) apply/,
    code: 'keys-unknown',
    remedy:
      'Its keys come from something that this plan creates, replaces or updates. Run azshift generate if that exists ' +
      'already, or else build the keys from inputs.',
  },
  {
    pattern: /Unexpected Identity Change/,
    code: 'identity-changed',
    remedy: 'It must be imported again. azshift verify prints the steps, under the finding type-casing.',
  },
  {
    pattern: /no schema available for azurerm_/,
    code: 'partial-move',
    remedy:
      'Terraform fails so when some instances of a resource move to azapi and others are left at the old address. ' +
      'Add a moved block that takes the others to a new azurerm address.',
  },
  {
    pattern: /Provider configuration not present|"features" block|requires explicit configuration/i,
    code: 'provider-block-missing',
    remedy: 'Keep the provider block until the plan that moves or forgets its last resource has been applied.',
  },
  {
    pattern: /Failed to (query available provider|install provider|download module)|Error accessing remote module/,
    code: 'install-failed',
    remedy: 'Check the network and the version constraints. azshift reuses what terraform init has installed.',
  },
]

const MAX_LINES = 14
const MAX_LENGTH = 1200

export function diagnoseError({text, address, place}: TerraformError, scrub: Scrub): Diagnostic {
  const cure = CURES.find(({pattern}) => pattern.test(text.replaceAll(/\s+/g, ' ')))
  // Cut only after the scrub: half a secret would not be recognised.
  const lines = scrub(text)
    .split('\n')
    .filter((line) => !/^\s*-*\s*$/.test(line))
  const shown = lines.slice(0, MAX_LINES).join('\n').slice(0, MAX_LENGTH)
  const message = shown.length < lines.join('\n').length ? `${shown} ...` : shown
  return {severity: 'error', code: cure?.code ?? 'terraform-error', message, remedy: cure?.remedy, address, place}
}

/** The errors in what Terraform printed for people, less the source lines and values that it quotes. */
export function errorsInText(stderr: string): TerraformError[] {
  const plain = stripVTControlCharacters(stderr).replaceAll(/^[│╷╵] ?/gm, '')
  const blocks = plain.split(/^(?=Error: |Warning: )/m).filter((block) => block.startsWith('Error: '))
  return (blocks.length > 0 ? blocks : [plain]).map((block) => {
    const [, file, line] = /^\s+on (.+?) line (\d+)/m.exec(block) ?? []
    const text = block.replace(/^Error: /, '').replaceAll(/^\s+(on .+? line \d+.*|\d+:.*|[├│].*)$/gm, '')
    return {
      text: text.trim() || 'Terraform stopped, and gave no reason.',
      place: file === undefined ? undefined : {file, line: Number(line)},
    }
  })
}
