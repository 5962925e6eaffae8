import {textOf} from '../../../config/declarations.js'
import {placeIn} from '../../../hcl/source-text.js'
import type {Block, HclFile} from '../../../hcl/syntax.js'
import type {Diagnostic} from '../../../model/diagnostic.js'
import {argumentOf} from '../../draft/block.js'
import type {TestSubject} from './subject.js'

/** A test file while it is rewritten. Blocks keep their spans, by which the printer knows them. */
export class TestFile {
  readonly diagnostics: Diagnostic[] = []
  /** By each block that the user wrote, those in its place. */
  readonly successors: Map<Block, readonly Block[]>
  /** Each subject, the one with most runs first. */
  readonly subjects: readonly TestSubject[]

  constructor(
    readonly file: HclFile,
    /** By the run that the user wrote. A run of a module from elsewhere has none. */
    private readonly subjectsByRun: ReadonlyMap<Block, TestSubject>,
  ) {
    this.successors = new Map(file.blocks.map((block) => [block, [block]]))
    const all = [...subjectsByRun.values()]
    const runs = (subject: TestSubject): number => all.filter((one) => one === subject).length
    // Among equals the last, since a setup comes first.
    this.subjects = [...new Set(all.toReversed())].sort((a, b) => runs(b) - runs(a))
  }

  /** The top-level blocks of a type, as they now stand. */
  blocks(type: string, label?: string): Block[] {
    return [...this.successors.values()]
      .flat()
      .filter((block) => block.type === type && (label === undefined || block.labels[0] === label))
  }

  subjectOf(run: Block): TestSubject | undefined {
    return [...this.subjectsByRun].find(([{span}]) => span === run.span)?.[1]
  }

  runsOf(subject: TestSubject): Block[] {
    return this.blocks('run').filter((run) => this.subjectOf(run) === subject)
  }

  replace(block: Block, ...blocks: Block[]): void {
    for (const [written, now] of this.successors) {
      if (now.includes(block)) {
        this.successors.set(
          written,
          now.flatMap((one) => (one === block ? blocks : one)),
        )
      }
    }
  }

  /** Puts blocks above the first run. */
  addSetting(...blocks: Block[]): void {
    const all = [...this.successors.values()].flat()
    const at = all.findIndex(({type}) => type === 'run')
    const anchor = all[at - 1] ?? all.at(-1)
    if (anchor) this.replace(anchor, anchor, ...blocks)
  }

  /** Something that a person must see to. */
  warn(block: Block | undefined, message: string, remedy: string): void {
    const place = block && block.span.start >= 0 ? placeIn(this.file, block.span.start) : {file: this.file.path}
    this.diagnostics.push({severity: 'warning', code: 'test-file', message, remedy, place})
  }

  note(block: Block, message: string, remedy: string): void {
    const place = placeIn(this.file, block.span.start)
    this.diagnostics.push({severity: 'note', code: 'test-weakened', message, remedy, place})
  }
}

export function isPlan(run: Block): boolean {
  const command = argumentOf(run, 'command')
  return command !== undefined && textOf(command) === 'plan'
}
