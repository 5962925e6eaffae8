import type {Command} from '@oclif/core'

import {OUTCOMES} from '../../src/model/run/outcome.js'
import {markdownCode, markdownFence, markdownTable, markdownText} from '../../src/report/markdown.js'
import {sourceConfig} from '../source-config.js'

function meaningOf({summary, description, default: fallback}: Command.Arg.Cached | Command.Flag.Cached): string {
  const text = markdownText(summary ?? description ?? '')
  return typeof fallback === 'string' || typeof fallback === 'number'
    ? `${text} Default: ${markdownCode(String(fallback))}.`
    : text
}

function flagRow(flag: Command.Flag.Cached): string[] {
  const name = [flag.char && `-${flag.char}`, `--${flag.name}`].filter(Boolean).join(', ')
  if (flag.type === 'boolean') return [markdownCode(name), meaningOf(flag)]
  const value = flag.helpValue ?? 'VALUE'
  const choices = flag.options && `One of ${flag.options.map(markdownCode).join(', ')}.`
  const notes = [meaningOf(flag), choices, flag.multiple && !/repeat/i.test(meaningOf(flag)) && 'May be repeated.']
  return [markdownCode(`${name} ${value}`), notes.filter(Boolean).join(' ')]
}

function section(command: Command.Loadable, bin: string): string[] {
  const {id, summary, description, examples = [], strict} = command
  const filled = (text: string): string => text.replaceAll('<%= config.bin %>', bin).replaceAll('<%= command.id %>', id)
  const args = Object.values(command.args).map((arg) => {
    return {...arg, shown: arg.name.toUpperCase() + (strict === false ? '...' : '')}
  })
  const flags = Object.values(command.flags).filter(({hidden}) => !hidden)
  const rows = [
    ...args.map((arg) => [markdownCode(arg.shown), meaningOf(arg)]),
    ...flags.toSorted((a, b) => Number(a.helpGroup === 'GLOBAL') - Number(b.helpGroup === 'GLOBAL')).map(flagRow),
  ]
  const usage = [bin, id, ...args.map(({shown, required}) => (required ? shown : `[${shown}]`)), '[flags]']
  const shown = examples.map((one) => (typeof one === 'string' ? one : `# ${one.description}\n${one.command}`))
  return [
    `## ${id}`,
    markdownFence(usage.join(' '), 'text'),
    ...new Set([summary, description].flatMap((text) => (text ? filled(text).split('\n\n').map(markdownText) : []))),
    markdownTable(['Argument or flag', 'Meaning'], rows),
    ...(shown.length > 0 ? [markdownFence(filled(shown.join('\n\n')), 'sh')] : []),
  ]
}

export async function commandsPage(): Promise<string[]> {
  const {commands: all, bin, name} = await sourceConfig()
  const commands = all.filter((one) => one.pluginName === name && !one.hidden).sort((a, b) => (a.id < b.id ? -1 : 1))
  const outcomes = Object.entries(OUTCOMES).sort(([, a], [, b]) => a.exitCode - b.exitCode)
  return [
    '# Commands',
    "This is the reference for every command, flag and exit code. [Terms](terms.md) explains azshift's words.",
    markdownTable(
      ['Command', 'What it does'],
      commands.map(({id, summary = ''}) => [`[${markdownCode(id)}](#${id})`, markdownText(summary)]),
    ),
    `\`${bin} COMMAND --help\` prints the same text, and \`${bin} autocomplete\` sets up completion in your shell.`,
    '## Exit codes',
    markdownTable(
      ['Code', '`outcome` in `--json`', 'Meaning'],
      outcomes.map(([outcome, {exitCode, meaning}]) => [String(exitCode), markdownCode(outcome), meaning]),
    ),
    `If several codes apply, azshift exits with the one that comes last in this list: ${Object.values(OUTCOMES)
      .map(({exitCode}) => exitCode)
      .join(', ')}.`,
    ...commands.flatMap((command) => section(command, bin)),
  ]
}
