import type {ResourceChange} from './plan.js'

export type PlanCounts = Readonly<Record<'add' | 'change' | 'destroy' | 'move' | 'import' | 'forget', number>>

/** The first three are Terraform's own summary, in which a replacement is an add and a destroy. */
export function countsOf(changes: readonly ResourceChange[]): PlanCounts {
  const having = (action: string): number => changes.filter(({actions}) => actions.includes(action)).length
  return {
    add: having('create'),
    change: having('update'),
    destroy: having('delete'),
    move: changes.filter(({previousAddress}) => previousAddress).length,
    import: changes.filter(({imported}) => imported).length,
    forget: having('forget'),
  }
}

/** Whether the plan moves, imports or forgets anything. */
export const handsOver = (counts: PlanCounts): boolean => counts.move + counts.import + counts.forget > 0
