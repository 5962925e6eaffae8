import type {FileEdit} from '../../model/files/file-edit.js'
import {fixedInputLines} from '../../report/generate.js'
import {printable} from '../../report/terminal.js'
import {generateOn, type MigrateSettings} from '../../workflows/migrate.js'
import type {Root} from '../../workflows/root/root.js'
import {confirm, say} from './prompts.js'

/** Returns whether to write the inputs that keep today's infrastructure. It asks only if there are some. */
export async function offerInputFixes(
  root: Root,
  pending: readonly FileEdit[],
  settings: MigrateSettings,
): Promise<boolean> {
  if ((await root.config(pending)).root.module.calls.size === 0) return false
  const {inputs} = await generateOn(root, pending, {...settings, fixInputs: true})
  const lines = fixedInputLines(inputs)
  if (lines.length === 0) return false
  say(printable(['These inputs of your modules keep the infrastructure as it is today:', ...lines].join('\n')))
  return confirm('Put them in the module calls? Nothing is written yet.')
}
