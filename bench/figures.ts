import type {Usage} from './measure.js'

/** One measurement, held against its target. */
export interface Figure {
  readonly work: string
  readonly value: number
  readonly limit: number
  /** What follows the number: nothing for a count. */
  readonly unit: '' | '%' | 's' | 'x'
  /** What the value was computed from. */
  readonly basis?: string
}

export const meets = ({value, limit, unit}: Figure): boolean => (unit === '%' ? value < limit : value <= limit)

export function duration(milliseconds: number): string {
  return milliseconds < 1000 ? `${milliseconds.toFixed(0)} ms` : `${(milliseconds / 1000).toFixed(1)} s`
}

export function timeRatio(work: string, limit: number, time: number, base: number): Figure {
  return {work, limit, unit: 'x', value: time / base, basis: `${duration(time)} / ${duration(base)}`}
}

export function share(work: string, limit: number, time: number, base: number): Figure {
  return {...timeRatio(work, limit, time, base), unit: '%', value: (100 * time) / base}
}

export function timeAndMemory(work: string, limits: {time: number; memory: number}, run: Usage, base: Usage): Figure[] {
  const time = timeRatio(`${work}: time`, limits.time, run.wall, base.wall)
  const basis = `${run.megabytes.toFixed(0)} MB / ${base.megabytes.toFixed(0)} MB`
  return [
    {...time, basis: `${time.basis}; CPU ${duration(run.cpu)} / ${duration(base.cpu)}`},
    {work: `${work}: memory`, limit: limits.memory, unit: 'x', value: run.megabytes / base.megabytes, basis},
  ]
}

export function figureLine(figure: Figure): string {
  const {work, value, limit, unit, basis = ''} = figure
  const target = `${unit === '%' ? '<' : '<='} ${limit}${unit}`
  const result = `${value.toFixed(unit === '' ? 0 : 1)}${unit}`
  return tableLine(work, target, result, meets(figure) ? 'met' : 'MISSED', basis)
}

export function tableLine(work: string, target: string, result: string, verdict: string, basis: string): string {
  return `${work.padEnd(46)}${target.padEnd(8)}${result.padEnd(8)}${verdict.padEnd(8)}${basis}`.trimEnd()
}
