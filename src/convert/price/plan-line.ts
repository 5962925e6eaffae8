/** What the first plan after the move shows for each instance of a block. */
export interface PlanLine {
  readonly address: string
  readonly action: 'add' | 'forget' | 'import' | 'move' | 'update'
  /** Of a move. */
  readonly from?: string
  /** Whether its apply sends a PUT, which changes no live value. */
  readonly writes?: boolean
  readonly purpose?: string
  /** Set where the line depends on the inputs. */
  readonly isUncertain?: true
}
