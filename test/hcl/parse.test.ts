import {expect} from 'chai'
import fc from 'fast-check'

import {loadParser, parseExpression, parseHcl} from '../../src/hcl/parse.js'
import {printExpression} from '../../src/hcl/print.js'
import {mapChildren, traversalsIn} from '../../src/hcl/walk.js'
import {quoteHcl} from '../../src/model/text/hcl-string.js'

/** As code would have built it, with each operation in parentheses. */
function rebuilt(expression) {
  const bare = {...mapChildren(expression, rebuilt), span: undefined, source: undefined, origin: undefined}
  return ['binary', 'conditional'].includes(bare.kind) ? {kind: 'parentheses', inner: bare} : bare
}

describe('parsing HCL', () => {
  before(loadParser)

  const readings = {
    'a ? b : c ? d : e': '(a ? b : (c ? d : e))',
    '!a.b && c[0] == 1 + 2 * x.y': '(!a.b && (c[0] == (1 + (2 * x.y))))',
    'a - b - c': '((a - b) - c)',
    'a.*.b[0]': '(a[*].b)[0]',
    'a[*].b[0]': 'a[*].b[0]',
    'a[ * ].b': 'a[*].b',
    'a.0.b': 'a[0].b',
    '1e3': '1000',
    '{\n  a = b\n  (c) = d\n}': '{ a = b, (c) = d }',
    '" a ${ b } # c $${d} "': '" a ${b} # c $${d} "',
    '"%{ if a ~}  x%{ else }y%{ endif }"': '"%{if a}x%{else}y%{endif}"',
    '<<-EOT\n    a\n      ${b}\n    EOT': '"a\\n  ${b}\\n"',
    'provider::azapi::f(a...)': 'provider::azapi::f(a...)',
    '{ for k, v in a : k => v... if b }': '{ for k, v in a : k => v... if b }',
  }
  for (const [text, reading] of Object.entries(readings)) {
    it(`reads ${JSON.stringify(text)}`, () => expect(printExpression(rebuilt(parseExpression(text)))).to.equal(reading))
  }

  it('reads any quoted text back as it was', () => {
    const text = fc.oneof(fc.string({unit: 'binary'}), fc.string({unit: fc.constantFrom(...'$%{}"\\\n #')}))
    const survives = (value) => void expect(parseExpression(quoteHcl(value))).to.include({kind: 'literal', value})
    fc.assert(fc.property(text, survives), {seed: 13, numRuns: 1000})
  })

  it('keeps layout and comments around a replaced child, and adds the parentheses that it needs', () => {
    const list = parseExpression('[\n  a + 1, # one\n  b,\n]')
    const replace = (node) =>
      node.kind === 'variable' && node.name === 'a' ? parseExpression('x ? 1 : 2') : mapChildren(node, replace)
    expect(printExpression(replace(list))).to.equal('[\n  (x ? 1 : 2) + 1, # one\n  b,\n]')
  })

  it('finds references, but not the names that a loop binds', () => {
    const found = traversalsIn(parseExpression('[for x in var.a : "${x.b[local.c]}"]'))
    expect(found.map(({expression}) => printExpression(expression))).to.deep.equal(['var.a', 'local.c'])
  })

  it('gives an attribute the comments above and beside it', () => {
    const [a, b] = parseHcl('main.tf', '# é\na = 1 # one\n// two\nb = 2\n').attributes
    expect([a.comments, b.comments]).to.deep.equal([{above: ['# é'], beside: '# one'}, {above: ['// two']}])
  })

  const faults = {
    'an open block': ['a = 1\nx "y" {\n  b = 2\n', undefined],
    'two arguments on one line': ['\na = 1 b = 2\n', 2],
    'an argument set twice': ['a = 1\n\na = 2\n', 3],
    'a value on the next line': ['a =\n  1\n', 1],
    JSON: ['{"a": 1}\n', 1],
    'endless nesting': [`a = ${'['.repeat(2000)}${']'.repeat(2000)}\n`, 1],
  }
  for (const [name, [text, line]] of Object.entries(faults)) {
    it(`places ${name}`, () => {
      const error = expect(() => parseHcl('main.tf', text))
        .to.throw()
        .with.property('diagnostics')
      error.with.nested.property('0.place').that.includes({file: 'main.tf', ...(line && {line})})
    })
  }
})
