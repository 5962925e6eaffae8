import {createHash} from 'node:crypto'
import {existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs'
import {basename, join, resolve} from 'node:path'

import {combineEdits, type FileEdit} from '../../model/files/file-edit.js'
import {fileError} from '../../model/files/file-error.js'
import {isVariableFile} from '../../model/files/file-names.js'
import {packageFile} from '../../model/files/package-file.js'
import {renamePatiently} from '../../model/files/rename.js'
import {textIfAny} from '../../model/files/text-if-any.js'
import {environmentWith} from '../../model/run/environment.js'
import {extraArgs, optionValues} from '../../terraform/cli-args.js'
import {LOCK_FILE} from '../../terraform/lock-file.js'
import {ACCEPT_FILE} from '../../verify/accept/acceptance.js'
import type {StepName, WorkspaceResult} from './result.js'
import {type BatchRoot, nameIn} from './selection.js'
import type {OpenState} from './states.js'

export const RECORDS_FOLDER = '.azshift'

const RECORD_VERSION = 1

/** What a step came to for one root. */
export interface Work {
  readonly workspaces: readonly WorkspaceResult[]
  /** They go on top of the conversion. */
  readonly edits: readonly FileEdit[]
}

interface StoredRecord extends Work {
  readonly version: number
  readonly root: string
  /** Of all that the result rests on: the code as it was to be written, the states and the settings. */
  readonly fingerprint: string
}

/** One file for each root that a step got through, so that a run that was stopped or partly failed can resume. */
export class Records {
  readonly #folder: string

  constructor(
    private readonly base: string,
    private readonly step: StepName,
    private readonly settings: object,
  ) {
    this.#folder = join(base, RECORDS_FOLDER)
  }

  /** The earlier result if it still holds, with those of its edits that were not written. */
  async recall(root: BatchRoot, states: readonly OpenState[], pending: readonly FileEdit[]): Promise<Work | undefined> {
    const record = this.#read(root)
    if (!record) return undefined
    const texts = new Map(pending.map(({path, after}) => [path, after]))
    const edits = record.edits
      .map(({path, before, after}) => ({path: resolve(this.base, path), before, after}))
      .filter(({path, before}) => (texts.has(path) ? texts.get(path) : textIfAny(path)) === before)
    const holds = record.fingerprint === (await this.#fingerprint(states, combineEdits(pending, edits)))
    return holds ? {workspaces: record.workspaces, edits} : undefined
  }

  async save(root: BatchRoot, states: readonly OpenState[], pending: readonly FileEdit[], work: Work): Promise<void> {
    const record: StoredRecord = {
      version: RECORD_VERSION,
      root: root.name,
      fingerprint: await this.#fingerprint(states, combineEdits(pending, work.edits)),
      workspaces: work.workspaces,
      edits: work.edits.map((edit) => ({...edit, path: nameIn(this.base, edit.path)})),
    }
    const path = this.#pathOf(root)
    try {
      mkdirSync(this.#folder, {recursive: true})
      writeFileSync(join(this.#folder, '.gitignore'), '*\n')
      writeFileSync(`${path}.${process.pid}`, JSON.stringify(record))
      renamePatiently(`${path}.${process.pid}`, path)
    } catch (error) {
      throw fileError(error, 'write the resume record', path)
    }
  }

  forget(root: BatchRoot): void {
    if (existsSync(this.#pathOf(root))) rmSync(this.#pathOf(root))
  }

  #pathOf({name}: BatchRoot): string {
    return join(this.#folder, `${this.step}-${createHash('sha256').update(name).digest('hex').slice(0, 16)}.json`)
  }

  /** A record that is damaged, or of another version, only costs the work of doing its root again. */
  #read(root: BatchRoot): StoredRecord | undefined {
    try {
      const record = JSON.parse(readFileSync(this.#pathOf(root), 'utf8')) as StoredRecord
      return record.version === RECORD_VERSION && [record.edits, record.workspaces].every(Array.isArray)
        ? record
        : undefined
    } catch {
      return undefined
    }
  }

  async #fingerprint(states: readonly OpenState[], edits: readonly FileEdit[]): Promise<string> {
    const hash = createHash('sha256')
    const add = (...values: unknown[]): void => void hash.update(JSON.stringify(values))
    const variables = Object.entries(environmentWith()).filter(([name]) =>
      /^TF_VAR_|^TF_CLI_ARGS|^ARM_SUBSCRIPTION_ID$/.test(name),
    )
    add(ownVersion(), this.settings, variables.sort())
    for (const {workspace, root, settings} of states) {
      const state = settings.plan && !settings.state ? undefined : await root.stateIfAny()
      add(workspace, settings, state?.lineage, state?.serial)
      for (const instance of state?.instances ?? []) add(instance)
      const tree = await root.config(edits)
      const {unit} = tree.root.module
      for (const module of new Set(tree.nodes.map((node) => node.module))) {
        // A unit's source is downloaded to another folder in each run.
        for (const {path, text} of module.files) add(unit?.isDownloaded ? basename(path) : path, text)
      }
      if (unit) add(unit.env, unit.backendConfig, unit.binary, [...unit.generated])
      const added = optionValues(extraArgs(unit?.env ?? {}, 'plan'), 'var-file')
      const ofSource = readdirSync(tree.root.module.dir).filter((name) => unit && isVariableFile(name))
      for (const path of [...added, ...ofSource.sort()]) add(textIfAny(resolve(tree.root.module.dir, path)))
      const {varFiles = [], map, plan, unsuppressedPlan, baseline} = settings
      const beside = readdirSync(root.dir).filter(
        (name) => name === LOCK_FILE || name === ACCEPT_FILE || isVariableFile(name),
      )
      const inputs = [...beside.sort().map((name) => join(root.dir, name)), ...varFiles]
      for (const path of [...inputs, map, plan, unsuppressedPlan, baseline]) {
        add(path && (edits.find((edit) => edit.path === path)?.after ?? textIfAny(path)))
      }
    }
    return hash.digest('hex')
  }
}

function ownVersion(): string {
  return (JSON.parse(readFileSync(packageFile('package.json'), 'utf8')) as {version: string}).version
}
