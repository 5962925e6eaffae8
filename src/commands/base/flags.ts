import {Args, Flags, type Interfaces} from '@oclif/core'

import {STRATEGIES} from '../../route/routing.js'
import {stderrProgress} from '../../ui/progress.js'
import {ACCEPTABLE_FINDINGS} from '../../verify/accept/acceptance.js'
import {GRADES} from '../../verify/verdict.js'
import type {DeliveryOptions} from '../../workflows/deliver.js'
import type {RootOptions} from '../../workflows/root/options.js'

// Without ignoreStdin, oclif would take a piped state for DIR.
export const dirArg = {dir: Args.string({description: 'The root module.', default: '.', ignoreStdin: true})}

export const stateFlags = {
  state: Flags.string({
    summary: "A state file, or - for standard input. Defaults to the root's backend.",
    helpValue: 'FILE',
    allowStdin: false,
  }),
  terraform: Flags.string({summary: 'The Terraform or OpenTofu binary to run.', helpValue: 'PATH'}),
  'install-terraform': Flags.boolean({summary: 'Download a Terraform release if none on PATH fits.'}),
  workspace: Flags.string({summary: 'The workspace to use. Defaults to the selected one.', helpValue: 'NAME'}),
  'backend-config': repeatable('Passed to init, if the root needs one.', 'FILE|KEY=VALUE'),
}

export const planFlags = {
  ...stateFlags,
  var: repeatable('Set an input variable.', 'NAME=VALUE'),
  'var-file': repeatable('Read input variables from a file.', 'FILE'),
}

export const dryRunFlag = {'dry-run': Flags.boolean({summary: 'Print a unified diff, and write nothing.'})}

export const deliveryFlags = {
  ...dryRunFlag,
  branch: Flags.string({
    summary: 'Commit the edits, and only those, on a new branch. Never pushes.',
    helpValue: 'NAME',
    exclusive: ['dry-run'],
  }),
}

export const fixInputsFlag = {
  'fix-inputs': Flags.boolean({
    summary: "Write renamed inputs, and those that keep today's infrastructure, into the module calls.",
  }),
}

export const mapFlag = {
  map: Flags.string({
    summary: 'Lines of OLD -> NEW, where NEW is an address, keep, forget or destroy.',
    helpValue: 'FILE',
  }),
}

export const blockFlags = {
  strategy: Flags.option({options: STRATEGIES})({
    summary: 'import writes removed and import blocks in place of moves, and pins the API version.',
    default: 'auto',
  }),
  'sensitive-ids': Flags.boolean({summary: 'Write an import even if its id holds a sensitive value.'}),
  templates: Flags.string({summary: 'A folder with your own moved.hbs, removed.hbs or import.hbs.', helpValue: 'DIR'}),
}

export const reportFlag = {
  report: Flags.string({summary: 'Write the verdict as Markdown, for a pull request.', helpValue: 'FILE'}),
}

export const allowFlag = {
  allow: Flags.option({options: GRADES})({summary: 'The worst grade that passes.', default: 'state-only'}),
}

export const acceptFlag = {
  accept: Flags.option({options: ACCEPTABLE_FINDINGS, multiple: true})({
    summary: 'Accept every finding of this code. azshift.accept.yaml takes them one by one.',
    multipleNonGreedy: true,
    delimiter: ',',
  }),
}

export function deliveryOptions(flags: Partial<Interfaces.InferredFlags<typeof deliveryFlags>>): DeliveryOptions {
  return {dryRun: flags['dry-run'], branch: flags.branch}
}

/** Takes one value each time it is given, so that it cannot swallow DIR. */
export function repeatable(summary: string, helpValue: string): Interfaces.OptionFlag<string[] | undefined> {
  return Flags.string({summary, helpValue, multiple: true, multipleNonGreedy: true})
}

export function rootOptions(dir: string, flags: Partial<Interfaces.InferredFlags<typeof planFlags>>): RootOptions {
  return {
    dir,
    state: flags.state,
    terraform: flags.terraform,
    installTerraform: flags['install-terraform'],
    workspace: flags.workspace,
    backendConfig: flags['backend-config'],
    vars: flags.var,
    varFiles: flags['var-file'],
    progress: stderrProgress(),
  }
}
