/** How a long step tells the user what it is doing. Never carries a value from a state or a plan. */
export interface Progress {
  /** A new step starts, such as "Planning". */
  step(title: string): void
  /** The latest news within the step; each replaces the last. */
  update(detail: string): void
}

export const SILENT: Progress = {step() {}, update() {}}
