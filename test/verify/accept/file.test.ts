import {readFileSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'

import {expect} from 'chai'
import fc from 'fast-check'

import {printable} from '../../../src/report/terminal.js'
import {acceptJsonSchema, parseAcceptFile, withEntries} from '../../../src/verify/accept/file.js'
import {entriesText} from '../../../src/verify/accept/print.js'
import {readAcceptances} from '../../../src/workflows/root/acceptances.js'
import {PROJECT} from '../../support/index.js'
import {refusalOf, withFolder} from '../../support/scratch.js'

const NAME = 'azshift.accept.yaml'
const HEAD = 'version: 1\naccept:\n'
const ENTRY =
  '  - code: change\n    address: module.m["a b"].azapi_resource.x[0]\n    path: tags.ré\n    new: "1.10"\n    reason: Seen\n'
const READ = {
  code: 'change',
  address: 'module.m["a b"].azapi_resource.x[0]',
  path: 'tags.ré',
  new: '1.10',
  reason: 'Seen',
}

const unplaced = (entries) => entries.map(({place, ...rest}) => rest)

function read(content, name = NAME) {
  return withFolder({}, (dir) => {
    writeFileSync(join(dir, name), content)
    return readAcceptances(dir, {})
  })
}

describe('the acceptance file', () => {
  it('has the published JSON Schema', () => {
    const file = join(PROJECT, 'schemas/accept.schema.json')
    if (process.env.UPDATE_GOLDEN === '1') writeFileSync(file, JSON.stringify(acceptJsonSchema(), undefined, 2))
    expect(JSON.parse(readFileSync(file, 'utf8'))).to.deep.equal(acceptJsonSchema())
  })

  const whole = HEAD + ENTRY
  const forms = {
    'as it is printed': whole,
    'with a byte order mark and CRLF': `\uFEFF${whole.replaceAll('\n', '\r\n')}`,
    'with CR alone': whole.replaceAll('\n', '\r'),
    'as UTF-16': Buffer.from(`\uFEFF${whole}`, 'utf16le'),
    'as big-endian UTF-16': Buffer.from(`\uFEFF${whole}`, 'utf16le').swap16(),
    'as JSON with tabs': JSON.stringify({version: 1, accept: [READ]}, undefined, '\t'),
    'with tabs after its colons': whole.replaceAll(': ', ':\t'),
    'with a number that YAML would shorten': whole.replace('"1.10"', '1.10'),
    'with a key in single quotes': whole.replace('"a b"', "'a b'"),
    'with a key whose quotes a shell took': whole.replace('"a b"', 'a b'),
    'with a version in quotes': whole.replace('version: 1', 'version: "1"'),
    'with comments and markers': `# Ours\n---\n${whole.replace('Seen', 'Seen # by all')}...\n`,
  }
  for (const [name, content] of Object.entries(forms)) {
    it(`is read ${name}`, async () => {
      expect(unplaced((await read(content)).all)).to.deep.equal([READ])
    })
  }

  for (const word of ['no', 'True', '0123', '1e3', '0x1F', '2024-01-01', '12345678901234567890']) {
    it(`keeps an unquoted ${word} as it was typed`, () => {
      const [entry] = parseAcceptFile(whole.replace('"1.10"', word).replace('Seen', word), NAME)
      expect(entry).to.include({new: word, reason: word})
    })
  }

  const empties = [
    ['', false],
    ['# None yet\n', false],
    ['---\n', false],
    [HEAD, true],
    ['version: 1\n', true],
  ]
  for (const [content, hasFile] of empties) {
    it(`accepts nothing if it is ${JSON.stringify(content)}`, async () => {
      expect(await read(content)).to.deep.equal({all: [], hasFile})
    })
  }

  const faults = {
    'tabs for indentation': [whole.replaceAll(/^ +/gm, '\t'), 3, /Indent with spaces/],
    'the fence of a pull request': [`\`\`\`yaml\n${whole}\`\`\`\n`, 1, /Take out the ```/],
    'a no-break space': [whole.replace('path: ', 'path:\u00A0'), 5, /no-break space/],
    'a key twice': [`${whole}    path: tags.b\n`, 8, /Keep one of the two/],
    'the whole offer pasted twice': [whole + whole, 8, /Keep one of the two/],
    'an unknown key': [whole.replace('new:', 'value:'), 6, /"value"/],
    'a later version': [`${whole.replace('version: 1', 'version: 2')}more: true\n`, 1, /of version 2.*Upgrade/],
    'no version': [`accept:\n${ENTRY}`, 1, /version: 1/],
    'entries with no head': [ENTRY, 1, /"version: 1" and "accept:"/],
    'an entry with no dash': [whole.replace('  - ', '    '), 3, /starting with "- "/],
    'no reason': [whole.replace('Seen', ''), 7, /Say why/],
    'a reason with a colon': [whole.replace('Seen', 'Seen: by all'), 7, /single quotes/],
    'a reason with a star': [whole.replace('Seen', '*Seen*'), 7, /single quotes/],
    'quotes within quotes': [whole.replace(/module.*/, '"$&"'), 4, /single quotes/],
    'an incomplete plan': [whole.replace('change', 'incomplete-plan'), 3, /never accepted/],
    'an unknown code': [whole.replace('change', 'changes'), 3, /one of latent-loss/],
    'a pattern': [whole.replace('x[0]', '*'), 4, /exact address/],
    'a pattern for a key': [whole.replace('x[0]', 'x[*]'), 4, /exact address/],
    'a module': [whole.replace('.azapi_resource.x[0]', ''), 4, /exact address/],
    'a value with no path': [whole.replace(/ +path.*\n/, ''), 3, /needs its path/],
  }
  for (const [name, [content, line, words]] of Object.entries(faults)) {
    it(`is refused, with the line and the cure, for ${name}`, async () => {
      const [{place, message, remedy}] = await refusalOf(read(content))
      expect(`${message} ${remedy}`).to.match(words)
      expect(place.line).to.equal(line)
    })
  }

  it('is not passed over under the name .yml', async () => {
    expect((await refusalOf(read(whole, 'azshift.accept.yml')))[0].remedy).to.contain(NAME)
  })

  it('reads back any text that is printed for it, also from a terminal', () => {
    const text = fc.oneof(fc.string({unit: 'binary'}), fc.string(), fc.constantFrom('null', 'no', 'a #b', '~'))
    const filled = text.map((each) => each.trim()).filter(Boolean)
    fc.assert(
      fc.property(filled, text, filled, (path, value, reason) => {
        const entry = {...READ, path, new: {list: [value]}, workspace: reason, reason}
        expect(unplaced(parseAcceptFile(printable(entriesText([entry], true)), NAME))).to.deep.equal([entry])
      }),
      {seed: 1, numRuns: 300},
    )
  })

  for (const before of [
    '# Ours\n',
    `# Ours\n${HEAD}`,
    '# Ours\r\nversion: 1\r\naccept: []\r\n',
    `# Ours\n${whole.replace('"1.10"', '1.10').replaceAll(/^ {2}/gm, '')}`,
  ]) {
    it(`gains entries and keeps the rest of ${JSON.stringify(before.slice(0, 36))}`, () => {
      const added = {...READ, path: 'tags.b'}
      const after = withEntries(before, NAME, [added])
      expect(after).to.match(/^# Ours/)
      expect(unplaced(parseAcceptFile(after, NAME))).to.deep.equal([
        ...unplaced(parseAcceptFile(before, NAME) ?? []),
        added,
      ])
    })
  }
})
