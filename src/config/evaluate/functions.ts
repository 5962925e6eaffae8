import {COLLECTION_FUNCTIONS} from './collection-functions.js'
import {TEXT_FUNCTIONS} from './text-functions.js'
import {
  booleanOf,
  elementOf,
  type Functions,
  invalid,
  isKnown,
  isMap,
  LazyObject,
  mapOf,
  numberOf,
  textOf,
  UNKNOWN,
  Unknown,
  type Value,
} from './value.js'

const identity = ([value = null]: readonly Value[]): Value => value

const conversion =
  (convert: (value: Value) => Value) =>
  ([value = null]: readonly Value[]): Value =>
    value === null || value instanceof Unknown ? value : convert(value)

/** These hand an argument on as it is, so an unknown one keeps its clues. */
const CHOOSING_FUNCTIONS: Functions = {
  coalesce(args) {
    const at = args.findIndex((value) => value !== null && value !== '')
    const value = args[at] ?? invalid()
    return value instanceof Unknown && value.clues.suffix === undefined && at < args.length - 1 ? UNKNOWN : value
  },
  lookup([map = null, key = null, fallback]) {
    if (!isMap(map) || key instanceof Unknown || fallback === undefined) return elementOf(map, key)
    return map.has(textOf(key)) ? elementOf(map, key) : fallback
  },
  nonsensitive: identity,
  sensitive: () => UNKNOWN,
  tobool: conversion(booleanOf),
  tomap: conversion((value) => (value instanceof LazyObject ? UNKNOWN : mapOf(value))),
  tonumber: conversion(numberOf),
  tostring: conversion(textOf),
}

const NUMBER_FUNCTIONS: Functions = {
  abs: ([number]) => Math.abs(numberOf(number)),
  ceil: ([number]) => Math.ceil(numberOf(number)),
  floor: ([number]) => Math.floor(numberOf(number)),
  max: (numbers) => numbers.map(numberOf).reduce((a, b) => Math.max(a, b), numberOf(numbers[0])),
  min: (numbers) => numbers.map(numberOf).reduce((a, b) => Math.min(a, b), numberOf(numbers[0])),
}

type Ready = (argument: Value) => boolean

const always: Ready = () => true
const shapeIsKnown: Ready = (value) => !(value instanceof Unknown || value instanceof LazyObject)
const whollyKnown: Ready = (value) => shapeIsKnown(value) && isKnown(value)

const table = (functions: Functions, ready: Ready) =>
  Object.entries(functions).map(([name, run]) => [name, {run, ready}] as const)

const FUNCTIONS = new Map([
  ...table(CHOOSING_FUNCTIONS, always),
  ...table(COLLECTION_FUNCTIONS, shapeIsKnown),
  ...table(NUMBER_FUNCTIONS, whollyKnown),
  ...table(TEXT_FUNCTIONS, whollyKnown),
])

/** A function that is not implemented here gives an unknown value, never an error. */
export function callFunction(name: string, args: readonly Value[]): Value {
  const known = FUNCTIONS.get(name)
  return known && args.every(known.ready) ? known.run(args) : new Unknown({madeBy: name})
}
