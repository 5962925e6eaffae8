import type {Module} from '../../../config/module-tree.js'
import type {PlanLine} from '../../price/plan-line.js'

/** An input or an output that the AVM style adds, changes or removes. */
export interface AvmChange {
  /** Of the module. */
  readonly dir: string
  readonly kind: 'input' | 'output'
  /** A nested input has its path, with `*` for each element, as in `records.*.parent_id`. */
  readonly name: string
  readonly change: 'added' | 'changed' | 'removed'
  /** Whether a consumer who uses it must edit their code. */
  readonly isBreaking: boolean
  /** Its line in UPGRADE.md, as Markdown. */
  readonly step: string
  /** Of a removed output: by attribute, the output that now gives it. */
  readonly successors?: Readonly<Record<string, string>>
  /** Of a nested `parent_id`: the attributes beside it that it replaces. */
  readonly replaces?: readonly string[]
  /** The same: its value, with `{subscription}` and each `{attribute}` that it replaces to fill in. */
  readonly idPattern?: string
}

/** A place where the code keeps another form than the specification's. */
export interface UnmetRule {
  /** Of the module. */
  readonly dir: string
  /** The specification's id, such as `TFFR5`. Its standard interfaces go by `RMFR4`. */
  readonly rule: string
  /** Within the module: a block's address, `var.name`, `output.name` or a file's name. */
  readonly address: string
  readonly reason: string
}

/** What the AVM style has to say of a conversion. */
export interface AvmNotes {
  readonly changes: readonly AvmChange[]
  readonly unmet: readonly UnmetRule[]
}

export interface DraftNotes extends AvmNotes {
  /** The first plan, which cannot be read off blocks whose arguments are inputs. */
  readonly planLines: readonly PlanLine[]
}

interface Noted {
  readonly module: Module
  readonly avm?: DraftNotes
}

export type NewChange = Omit<AvmChange, 'dir'>
export type NewUnmet = Omit<UnmetRule, 'dir'>

export interface NewNotes {
  readonly changes?: readonly NewChange[]
  readonly unmet?: readonly NewUnmet[]
  readonly planLines?: readonly PlanLine[]
}

export function noted<Draft extends Noted>(
  draft: Draft,
  {changes = [], unmet = [], planLines = []}: NewNotes,
): Draft & {avm: DraftNotes} {
  const {avm, module} = draft
  const placed = <Note>(notes: readonly Note[]) => notes.map((note) => ({dir: module.dir, ...note}))
  return {
    ...draft,
    avm: {
      changes: [...(avm?.changes ?? []), ...placed(changes)],
      unmet: [...(avm?.unmet ?? []), ...placed(unmet)],
      planLines: [...(avm?.planLines ?? []), ...planLines],
    },
  }
}

export function avmNotesOf(drafts: readonly Noted[]): AvmNotes {
  return {
    changes: drafts.flatMap(({avm}) => avm?.changes ?? []),
    unmet: drafts.flatMap(({avm}) => avm?.unmet ?? []),
  }
}
