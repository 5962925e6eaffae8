import {expect} from 'chai'

import {loadParser, parseWithGrammar} from '../../src/hcl/grammar.js'
import {MAX_PIECE, parseInPieces} from '../../src/hcl/pieces.js'

const CODE = `# First.
locals {
  text = <<EOT
}
a {
}
EOT
}
/*
}
b {
}
*/
outer {
inner {
}
} # Beside.
last {
}
# The end.
`

const contentOf = ({root, comments}) => ({blocks: root.children[0].children, comments})

describe('parsing a large file in pieces', () => {
  before(loadParser)

  it('gives the tree of the whole, wherever the cuts are tried', () => {
    for (const text of [CODE + CODE, CODE.replaceAll('\n', '\r\n')]) {
      const whole = contentOf(parseWithGrammar(text))
      for (let size = 1; size < text.length; size += 3) {
        expect(contentOf(parseInPieces(text, size))).to.deep.equal(whole)
      }
    }
  })

  it('places a fault in the file, not in its piece', () => {
    const text = `${'a {\n}\n'.repeat(20)}b {\n  c = = 1\n}\n`
    expect(parseInPieces(text, 10)).to.have.property('errorAt').that.is.within(120, text.length)
  })

  it('refuses a block that the grammar has no memory for', () => {
    expect(parseInPieces(`a {\n}\nb {\n  c = "${'x'.repeat(MAX_PIECE)}"\n}\n`, 1)).to.deep.equal({tooLargeAt: 6})
  })
})
