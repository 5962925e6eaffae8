import type {PackedShape, Property} from '../../src/catalog/arm/definitions/format.js'
import {mapSorted} from './read-shapes.js'

function renumbered(shape: PackedShape, numberOf: (old: number) => number): PackedShape {
  return {
    ...shape,
    item: shape.item === undefined ? undefined : numberOf(shape.item),
    properties: mapSorted(shape.properties, (_, [old, ...rest]): Property => [numberOf(old), ...rest]),
    values: shape.values === undefined ? undefined : numberOf(shape.values),
    variants: mapSorted(shape.variants, (_, old) => numberOf(old)),
  }
}

/**
 * Keeps one of each set of shapes that no lookup can tell apart. Shapes refer to each other in circles, so all start in
 * one class, and classes are split by what their members refer to until none splits.
 */
export function mergeShapes(shapes: readonly PackedShape[]): {lines: string[]; numbers: number[]} {
  let numbers = shapes.map(() => 0)
  for (let count = 1; ;) {
    const classes = new Map<string, number>()
    const before = numbers
    numbers = shapes.map((shape) => {
      const line = JSON.stringify(renumbered(shape, (old) => before[old] ?? 0))
      if (!classes.has(line)) classes.set(line, classes.size)
      return classes.get(line) ?? 0
    })
    // Classes are numbered by their first member, so a round that splits none also renumbers none.
    if (classes.size === count) return {lines: [...classes.keys()], numbers}
    count = classes.size
  }
}
