import {createHash} from 'node:crypto'

/** The same rolls for the same seed, on any machine. */
export class Dice {
  #rolls = 0

  constructor(private readonly seed: string) {}

  below(limit: number): number {
    return createHash('sha256').update(`${this.seed} ${this.#rolls++}`).digest().readUInt32BE() % limit
  }

  chance(percent: number): boolean {
    return this.below(100) < percent
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!
  }

  some<Item>(items: readonly Item[], count: number): Item[] {
    const left = [...items]
    return Array.from({length: Math.min(count, items.length)}, () => left.splice(this.below(left.length), 1)[0]!)
  }
}
