import {AzshiftError} from '../model/diagnostic.js'
import type {Environment} from './process.js'

const REFUSED: readonly [RegExp, string][] = [
  [/^--?refresh=(false|f|0)$/i, 'With no refresh, moves plan as replacements.'],
  [/^--?(target|exclude)(-file)?(=|$)/, 'A plan of some resources proves nothing about the rest.'],
  [/^--?(destroy|refresh-only)(=(true|t|1))?$/i, 'That kind of plan does not show what an apply would do.'],
  [/^--?(state|generate-config-out)(=|$)/, 'azshift plans on a copy, and chooses its files itself.'],
]

/** Splits as a shell would, which is how Terraform reads these variables. */
function wordsOf(text = ''): string[] {
  const words = text.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []
  return words.map((word) => word.replaceAll(/"([^"]*)"|'([^']*)'/g, '$1$2'))
}

/** The arguments that the environment adds to one Terraform command. */
export function extraArgs(env: Environment, command: 'init' | 'plan'): string[] {
  return [...wordsOf(env.TF_CLI_ARGS), ...wordsOf(env[`TF_CLI_ARGS_${command}`])]
}

/** The values of an option given as `-name=value` or `-name value`. */
export function optionValues(args: readonly string[], name: string): string[] {
  return args.flatMap((arg, at) => {
    const [, option, value] = /^--?([\w-]+)(?:=(.*))?$/s.exec(arg) ?? []
    return option === name ? (value ?? args[at + 1] ?? []) : []
  })
}

/** Throws if the environment would make a plan say less than the truth. */
export function refuseUnsafePlanArgs(env: Environment): void {
  const problems = ['TF_CLI_ARGS', 'TF_CLI_ARGS_plan'].flatMap((variable) =>
    wordsOf(env[variable]).flatMap((word) =>
      REFUSED.filter(([pattern]) => pattern.test(word)).map(([pattern, reason]) => ({
        code: 'unsafe-plan-argument' as const,
        message: `${variable} holds ${pattern.exec(word)?.[0].replace(/=$/, '')}. ${reason}`,
        remedy: `Take it out of ${variable} for this run.`,
      })),
    ),
  )
  if (problems.length > 0) throw new AzshiftError(problems)
}

/** Removes every added argument, so that each command gets only those that azshift passes on. */
export function withoutExtraArgs(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith('TF_CLI_ARGS')))
}
