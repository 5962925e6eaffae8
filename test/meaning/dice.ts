import {createHash} from 'node:crypto'

/** Choices that depend on the seed alone. */
export class Dice {
  #throws = 0

  constructor(private readonly seed: string) {}

  chance(probability: number): boolean {
    return this.#next() < probability
  }

  pick<Choice>(choices: readonly Choice[]): Choice {
    return choices[Math.floor(this.#next() * choices.length)] as Choice
  }

  #next(): number {
    return createHash('sha256').update(`${this.seed} ${this.#throws++}`).digest().readUInt32BE() / 2 ** 32
  }
}
