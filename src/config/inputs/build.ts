import {literal} from '../../hcl/build.js'
import type {Expression} from '../../hcl/syntax.js'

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
