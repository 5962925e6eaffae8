import type {Expression, ExpressionOf} from '../../hcl/syntax.js'

export const literal = (value: boolean | null | number | string): Expression => ({kind: 'literal', value})

export const call = (name: string, ...args: Expression[]): Expression => ({kind: 'call', name, args})

export function object(entries: readonly (readonly [string, Expression])[]): ExpressionOf<'object'> {
  return {kind: 'object', items: entries.map(([key, value]) => ({key: literal(key), value}))}
}

export function member(target: Expression, name: string): Expression {
  return /^[A-Za-z_][\w-]*$/.test(name)
    ? {kind: 'attribute', target, name}
    : {kind: 'index', target, key: literal(name)}
}

/** A dotted name, such as `var.name`. */
export function reference(root: string, ...names: string[]): Expression {
  return names.reduce(member, {kind: 'variable', name: root})
}

export function template(...pieces: (Expression | string)[]): Expression {
  const parts = pieces.flatMap((piece) => {
    if (typeof piece === 'string') return piece === '' ? [] : ({kind: 'text', text: piece} as const)
    return piece.kind === 'template' ? piece.parts : ({kind: 'interpolation', value: piece} as const)
  })
  const [only] = parts
  return parts.length === 1 && only?.kind === 'interpolation' ? only.value : {kind: 'template', parts}
}
