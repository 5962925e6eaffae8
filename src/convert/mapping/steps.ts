import type {SplatStep} from '../../hcl/syntax.js'
import type {Assumptions} from '../term/assumptions.js'
import {attribute, call, constantOf, index, isBuilt, isLiteral, memberOf, NULL} from '../term/build.js'
import {shapeOf} from '../term/shape.js'
import {materialize, soleExpression, termsOf} from './materialize.js'
import {factsWithin, feasible, items, type MappedValue, type Segment} from './value.js'

// Attribute, index and splat steps, taken into a value whose structure is still known.

export function stepsInto(value: MappedValue, steps: readonly SplatStep[], facts: Assumptions): MappedValue {
  const [step, ...rest] = steps
  if (!step) return value
  if (step.kind !== 'splat') return stepsInto(stepInto(value, step, facts), rest, facts)
  if (value.kind !== 'items') return {kind: 'splat', target: materialize(value, facts), steps: rest}
  return items(
    value.segments.map(({clauses, item}) => ({clauses, item: stepsInto(item, rest, factsWithin(facts, clauses))})),
  )
}

export function stepInto(
  value: MappedValue,
  step: Exclude<SplatStep, {kind: 'splat'}>,
  facts: Assumptions,
): MappedValue {
  const name = step.kind === 'attribute' ? step.name : constantOf(step.key)
  if (value.kind === 'members' && typeof name === 'string') {
    const member = value.member(name, facts)
    if (!member) throw new Error(`A mapping reads "${name}", which the block does not have.`)
    return member
  }
  if (value.kind === 'items' && step.kind === 'attribute') return soleMember(value.segments, step, facts)
  if (value.kind === 'items' && typeof name === 'number') {
    const leading = feasible(value.segments, facts).slice(0, name + 1)
    if (leading[name] && leading.every(({clauses}) => clauses.length === 0)) return leading[name].item
  }
  const target = materialize(value, facts)
  if (isLiteral(target, null)) return NULL
  // A built object has dropped its empty keys.
  if (target.kind === 'object' && isBuilt(target) && typeof name === 'string') {
    return memberOf(target, name) ?? NULL
  }
  if (step.kind === 'attribute') return attribute(target, step.name)
  return index(shapeOf(target).type === 'set' ? call('tolist', target) : target, step.key)
}

/** `block.name`: the member of the sole element. A nested block's elements are gathered, as it is itself a list. */
function soleMember(
  segments: readonly Segment[],
  step: Exclude<SplatStep, {kind: 'splat'}>,
  facts: Assumptions,
): MappedValue {
  const members = feasible(segments, facts).map(({clauses, item}) => ({
    clauses,
    item: stepInto(item, step, factsWithin(facts, clauses)),
  }))
  if (members.length === 0 || members.some(({item}) => item.kind !== 'items')) {
    return soleExpression(termsOf(members, facts))
  }
  return items(
    members.flatMap(({clauses, item}) => {
      return item.kind === 'items'
        ? item.segments.map((inner) => ({...inner, clauses: [...clauses, ...inner.clauses]}))
        : []
    }),
  )
}
