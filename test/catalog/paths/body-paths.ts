import type {Mapping} from '../../../src/catalog/entry.js'
import {parseMapping} from '../../../src/catalog/mapping.js'
import {type Expression, stringOf} from '../../../src/hcl/syntax.js'

/** Stands in a path for a key that is only known when the mapping is used. */
export const ANY_KEY = '*'

export interface BodyPath {
  /** Property names only: a path runs through lists. */
  readonly path: readonly string[]
  /** A constant that the mapping puts there. */
  readonly word?: string
}

type Scope = ReadonlyMap<string, () => Found[]>
type Found = {readonly expression: Expression; readonly scope: Scope}

/** Functions whose result is made of the values, or the items, of their arguments. */
const PASS_ON =
  /^(coalesce|coalescelist|compact|concat|distinct|flatten|kept|merge|one|optional|slice|sort|tolist|toset|try|unmanaged)$/

/** The objects and constants that an expression can give, alone or in lists. */
function resultsOf(expression: Expression, scope: Scope): Found[] {
  const of = (...inner: Expression[]): Found[] => inner.flatMap((each) => resultsOf(each, scope))
  switch (expression.kind) {
    case 'parentheses':
      return of(expression.inner)
    case 'conditional':
      return of(expression.then, expression.otherwise)
    case 'tuple':
      return of(...expression.items)
    case 'variable':
      return scope.get(expression.name)?.() ?? []
    case 'attribute':
      return membersOf(of(expression.target), expression.name)
    case 'index':
      return expression.target.kind === 'tuple' ||
        typeof (expression.key.kind === 'literal' && expression.key.value) === 'number'
        ? of(expression.target)
        : membersOf(of(expression.target), stringOf(expression.key))
    case 'for': {
      // Whether the loop is over a list or a map is not known, so its variable is followed only where it is passed on.
      const inner = new Map(scope).set(expression.valueName, () => of(expression.collection))
      if (!expression.key) return resultsOf(expression.value, inner)
      return [{expression: {kind: 'object', items: [{key: expression.key, value: expression.value}]}, scope: inner}]
    }
    case 'call':
      if (/^refs?$/.test(expression.name)) return of(parseMapping('{id = null}'))
      if (expression.name === 'lookup') {
        return [...membersOf(of(expression.args[0])), ...of(...expression.args.slice(2))]
      }
      return PASS_ON.test(expression.name) ? of(...expression.args) : []
    default:
      return [{expression, scope}]
  }
}

function membersOf(objects: readonly Found[], name?: string): Found[] {
  return objects.flatMap(({expression, scope}) => {
    const items = expression.kind === 'object' ? expression.items : []
    return items
      .filter(({key}) => name === undefined || stringOf(key) === name)
      .flatMap(({value}) => resultsOf(value, scope))
  })
}

function pathsIn(results: readonly Found[], path: readonly string[]): BodyPath[] {
  return results.flatMap(({expression, scope}) => {
    const word = stringOf(expression)
    if (expression.kind !== 'object') return word ? [{path, word}] : []
    return expression.items.flatMap(({key, value}) => {
      const inner = [...path, stringOf(key) ?? ANY_KEY]
      return [{path: inner}, ...pathsIn(resultsOf(value, scope), inner)]
    })
  })
}

/** Every path that a mapping can write, down any branch. The parser must be loaded. */
export function bodyPaths(body: Mapping, locals: Readonly<Record<string, Mapping>> = {}): BodyPath[] {
  // Within a local, its own name is the argument that it hides.
  const scopeOf = (names: readonly string[]): Scope =>
    new Map(
      names.map((name) => [
        name,
        () => resultsOf(parseMapping(locals[name]), scopeOf(names.filter((other) => other !== name))),
      ]),
    )
  return pathsIn(resultsOf(parseMapping(body), scopeOf(Object.keys(locals))), [])
}
