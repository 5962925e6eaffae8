import {expect} from 'chai'

import {loadParser, parseHcl} from '../../src/hcl/parse.js'
import {withExposed, withInput} from '../../src/workflows/terragrunt/config-edit.js'

const config = (text: string) => parseHcl('terragrunt.hcl', text)

describe('an edit to terragrunt.hcl', () => {
  before(loadParser)

  const inputs = {
    'no inputs': ['locals {}\n', 'locals {}\n\ninputs = {\n  id = "x"\n}\n'],
    'an empty object': ['inputs = {}\n', 'inputs = {\n  id = "x"\n}\n'],
    'one line': ['inputs = { env = "dev" }\n', 'inputs = {\n  env = "dev"\n  id  = "x"\n}\n'],
    'a comment': ['inputs = {\n  a = 1 # why\n}\n', 'inputs = {\n  a  = 1 # why\n  id = "x"\n}\n'],
    'the input that it replaces': ['inputs = {\n  old = 1\n  b   = 2\n}\n', 'inputs = {\n  id = "x"\n  b  = 2\n}\n'],
    'a computed object': ['inputs = local.all\n', 'inputs = merge(local.all, {\n  id = "x"\n})\n'],
    'a layout of its own': ['inputs={\n    a=1\n}\n', 'inputs={\n    a=1\n  id = "x"\n}\n'],
    'Windows line ends': ['inputs = {\r\n  ab = 1\r\n}\r\n', 'inputs = {\r\n  ab = 1\r\n  id = "x"\r\n}\r\n'],
  }
  for (const [name, [before = '', after]] of Object.entries(inputs)) {
    it(`adds an input to a unit with ${name}`, () => {
      expect(withInput(config(before), {name: 'id', value: '"x"', replaces: 'old'}).text).to.equal(after)
    })
  }

  it('exposes an include, however it is written', () => {
    const exposed = 'include "root" {\n  path   = "a"\n  expose = true\n}\n'
    for (const text of ['include "root" { path = "a" }\n', exposed.replace('true', 'false'), exposed]) {
      expect(withExposed(config(text), 'root').text).to.equal(exposed)
    }
  })
})
