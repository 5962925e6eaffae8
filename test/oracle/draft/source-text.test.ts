import {expect} from 'chai'

import {writesWithin} from '../../../src/catalog/idioms/waits.js'
import {loadParser} from '../../../src/hcl/parse.js'
import {idiom, sourceText} from './source-text.js'

describe("a draft's text", () => {
  it("is a service's module, with the catalogue's idioms and a mark for what is open", async () => {
    await loadParser()
    const body = '{\naccess = is_public ? "Enabled" : "Disabled"\nid = "${parent_id}/x"\n}'
    const entry = {type: 'Microsoft.Example/things@2025-01-01', body, timeouts: idiom(writesWithin, 60)}
    const draft = {name: 'thing', entry, replacements: {replacedBy: ['id']}, marks: ['a gap'], replacementMarks: []}
    expect((await sourceText([draft])).split('\n')).to.deep.equal([
      "import type {Entries} from '../../entry.js'",
      "import {enabled} from '../../idioms/enabled.js'",
      "import {writesWithin} from '../../idioms/waits.js'",
      "import type {Replacements} from '../../replacement.js'",
      '',
      'export const entries: Entries = {',
      '  thing: {',
      '    // TODO: a gap.',
      "    type: 'Microsoft.Example/things@2025-01-01',",
      '    body: `{',
      "      access = ${enabled('is_public')}",
      '      id     = "\\${parent_id}/x"',
      '    }`,',
      '    timeouts: writesWithin(60),',
      '  },',
      '}',
      '',
      'export const replacements: Replacements = {',
      '  thing: {',
      "    replacedBy: ['id'],",
      '  },',
      '}',
      '',
    ])
  })
})
