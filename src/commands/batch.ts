import {Args, Errors, Flags, type Interfaces} from '@oclif/core'

import {printable} from '../report/terminal.js'
import {stderrProgress} from '../ui/progress.js'
import type {Shard} from '../workflows/batch/groups.js'
import {type BatchResult, STEP_NAMES} from '../workflows/batch/result.js'
import type {RootList, SelectionOptions} from '../workflows/batch/selection.js'
import {AzshiftCommand} from './base/command.js'
import {convertFlags, convertSettings} from './base/convert-flags.js'
import {deliveryFlags, deliveryOptions, repeatable, stateFlags} from './base/flags.js'
import {checkReportPath, writeReport} from './base/report-file.js'

const shardFlag = Flags.custom<Shard>({
  async parse(text) {
    const [index = 0, count = 0] = /^\d+\/\d+$/.test(text) ? text.split('/').map(Number) : []
    if (index >= 1 && index <= count) return {index, count}
    throw new Errors.CLIError('Write it as I/N, with I from 1 to N, such as 2/8.')
  },
})

const WORKING = ['shard', 'dry-run', 'branch']
const REPORTS = ['report', 'junit', 'json-report'] as const
const helpGroup = 'PIPELINE'

type BatchFlags = Interfaces.InferredFlags<typeof Batch.flags>

export default class Batch extends AzshiftCommand {
  static override summary = 'Run migrate, or another step, over many roots and workspaces.'
  static override description =
    'A module that several roots share is converted once. A root that fails is left unedited, and the others go ' +
    'on. A second run redoes only what is not done, from the records in .azshift/. It exits as its worst root does.'
  static override examples = [
    {description: 'Migrate every root under this folder.', command: '<%= config.bin %> batch'},
    {description: 'See which roots a glob finds.', command: "<%= config.bin %> batch 'envs/*' --list"},
    {
      description: "Check one shard of a config's roots.",
      command: '<%= config.bin %> batch --config azshift.yaml --step verify --shard 2/8 --json-report 2.json',
    },
    {description: "Merge the shards' reports.", command: '<%= config.bin %> batch --merge *.json --report pr.md'},
  ]
  static override strict = false
  static override args = {
    root: Args.string({description: 'Roots, folders to search, or globs. Defaults to this folder.', ignoreStdin: true}),
  }
  static override flags = {
    config: Flags.string({summary: 'Roots and their settings, as YAML or JSON. ROOT narrows them.', helpValue: 'FILE'}),
    exclude: repeatable('Leave out the roots in this folder or glob.', 'PATH'),
    step: Flags.option({options: STEP_NAMES})({summary: 'What to run in each root.', default: 'migrate'}),
    concurrency: Flags.integer({summary: 'How many roots to work on at once.', min: 1, helpValue: 'N'}),
    fresh: Flags.boolean({summary: 'Redo the roots that an earlier run got through.'}),
    offline: Flags.boolean({summary: 'With --step generate: run no plan.'}),
    'shared-modules': Flags.boolean({summary: 'With --step finish: the batch holds every caller of its modules.'}),
    terraform: stateFlags.terraform,
    'install-terraform': stateFlags['install-terraform'],
    ...convertFlags,
    ...deliveryFlags,
    report: Flags.string({summary: 'Write the results as Markdown.', helpValue: 'FILE', helpGroup}),
    junit: Flags.string({summary: 'Write them as JUnit XML.', helpValue: 'FILE', helpGroup}),
    'json-report': Flags.string({summary: 'Write them as JSON, for --merge.', helpValue: 'FILE', helpGroup}),
    shard: shardFlag({summary: 'Run only this part of the roots.', helpValue: 'I/N', helpGroup}),
    shards: Flags.integer({
      summary: 'The most jobs in the matrix.',
      min: 1,
      helpValue: 'N',
      dependsOn: ['matrix'],
      helpGroup,
    }),
    list: Flags.boolean({summary: 'Print the roots, and run nothing.', exclusive: [...WORKING, ...REPORTS], helpGroup}),
    matrix: Flags.option({options: ['github', 'azure'] as const})({
      summary: 'Print a matrix of shards for GitHub Actions or Azure Pipelines, and run nothing.',
      exclusive: [...WORKING, ...REPORTS],
      helpGroup,
    }),
    merge: Flags.boolean({
      summary: "Take the arguments as the shards' JSON reports, and merge them.",
      exclusive: [...WORKING, 'config', 'list', 'matrix'],
      helpGroup,
    }),
  }

  async run(): Promise<BatchResult | RootList> {
    const {argv, flags} = await this.parse(Batch)
    const paths = argv.map(String)
    const selection = {roots: paths, config: flags.config, exclude: flags.exclude, step: flags.step}
    if (flags.offline && flags.step !== 'generate') throw new Errors.CLIError('--offline goes with --step generate.')
    if (flags.list || flags.matrix) return this.#list(selection, flags)

    for (const path of REPORTS.flatMap((name) => flags[name] ?? [])) await checkReportPath(path)
    const result = flags.merge
      ? await (await import('../workflows/batch/merge.js')).mergeReports(paths)
      : await this.#work(selection, flags)
    await this.#writeReports(result, flags)
    const {batchText} = await import('../report/batch/text.js')
    return this.conclude(result, (paint) => batchText(result, paint))
  }

  async #list(selection: SelectionOptions, {matrix, shards}: BatchFlags): Promise<RootList> {
    const [{listRoots}, {matrixText}] = await Promise.all([
      import('../workflows/batch/selection.js'),
      import('../report/batch/text.js'),
    ])
    const list = await listRoots({...selection, shards})
    return this.conclude(list, () => (matrix ? matrixText(list, matrix) : printable(list.roots.join('\n'))))
  }

  async #work(selection: SelectionOptions, flags: BatchFlags): Promise<BatchResult> {
    const {batch} = await import('../workflows/batch/batch.js')
    const {shard, concurrency, fresh, terraform, offline} = flags
    const tooling = {terraform, installTerraform: flags['install-terraform'], progress: stderrProgress()}
    const settings = {...convertSettings(flags), offline, sharedModules: flags['shared-modules']}
    return batch({...selection, ...deliveryOptions(flags), ...tooling, settings, shard, concurrency, fresh})
  }

  async #writeReports(result: BatchResult, {report, junit, 'json-report': json}: BatchFlags): Promise<void> {
    const {diff, ...withoutPatch} = result
    if (json !== undefined) await writeReport(json, `${JSON.stringify(withoutPatch, undefined, 2)}\n`)
    if (report !== undefined) {
      await writeReport(report, (await import('../report/batch/markdown.js')).batchMarkdown(result))
    }
    if (junit !== undefined) await writeReport(junit, (await import('../report/batch/junit.js')).batchJunit(result))
  }
}
