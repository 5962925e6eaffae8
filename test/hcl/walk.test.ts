import {expect} from 'chai'

import {variable} from '../../src/hcl/build.js'
import {loadParser, parseExpression} from '../../src/hcl/parse.js'
import {printExpression} from '../../src/hcl/print.js'
import {childrenOf, mapChildren} from '../../src/hcl/walk.js'

describe('the children of an expression', () => {
  before(loadParser)

  const forms = [
    '"${a}%{if b}${c}%{else}${d}%{endif}%{for x in e}${f}%{endfor}"',
    'a.x',
    'a[b]',
    'a[*].x[b]',
    'x(a, b)',
    '[a, b]',
    '{ x = a, y = b }',
    '{ for x in a : b => c if d }',
    '[for x in a : b]',
    'a ? b : c',
    'a + b',
    '!a',
    '(a)',
  ]
  for (const text of forms) {
    it(`are visited in source order, and each is replaced where it stood, in ${text}`, () => {
      const names = text.match(/\b[a-f]\b/g) ?? []
      const parsed = parseExpression(text)
      const variables = (node: typeof parsed) => childrenOf(node).filter(({kind}) => kind === 'variable')
      expect(variables(parsed).map(printExpression)).to.deep.equal(names)

      const upper = mapChildren(parsed, (child) =>
        child.kind === 'variable' ? variable(child.name.toUpperCase()) : child,
      )
      expect(printExpression(upper)).to.equal(text.replaceAll(/\b[a-f]\b/g, (name) => name.toUpperCase()))
      expect(mapChildren(parsed, (child) => child)).to.equal(parsed)
    })
  }
})
