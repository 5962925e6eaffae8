import type {Fixture} from '../oracle/fixture.js'
import {drawOf} from './deal.js'
import {waits} from './waits.js'

/** A run's cost grows with its fixtures' lines. */
const MOST_LINES = 400

/** As many types as take a few minutes. Those for which azurerm waits that long are left to the whole run. */
export function sampleOf(fixtures: readonly Fixture[], seed: number): Fixture[] {
  const drawn = fixtures
    .filter(({file}) => !waits(file.text))
    .sort((a, b) => drawOf(seed, a.name) - drawOf(seed, b.name))
  let left = MOST_LINES
  return drawn.filter(({file}) => {
    const lines = file.text.split('\n').length
    if (lines > left) return false
    left -= lines
    return true
  })
}
