import {existsSync, readdirSync, readFileSync} from 'node:fs'
import {dirname, join} from 'node:path'

import {Parser} from '@oclif/core'
import {expect} from 'chai'
import GithubSlugger from 'github-slugger'
import {marked} from 'marked'
import {parse as shellWords} from 'shell-quote'

import {sourceConfig} from '../../scripts/source-config.js'
import {loadRenderer} from '../../src/blocks/templates.js'
import {parseAddress} from '../../src/model/address.js'
import {parsePairMap} from '../../src/pair/answers/pair-map.js'
import {parseAcceptFile} from '../../src/verify/accept/file.js'
import {readBatchConfig} from '../../src/workflows/batch/config.js'
import {PROJECT} from '../support/index.js'
import {withFolder} from '../support/scratch.js'

const PAGES = ['README.md', 'CONTRIBUTING.md', ...readdirSync(join(PROJECT, 'docs')).map((name) => `docs/${name}`)]

function tokensOf(page, ...types) {
  const found = []
  marked.walkTokens(marked.lexer(readFileSync(join(PROJECT, page), 'utf8')), (token) => {
    if (types.includes(token.type)) found.push(token)
  })
  return found
}

const blockIn = (page, start) => `${tokensOf(page, 'code').find(({text}) => text.startsWith(start)).text}\n`

/** The arguments of each call of azshift that a page shows. A capital or a bracket marks a synopsis. */
function callsIn(page) {
  return tokensOf(page, 'code', 'codespan')
    .flatMap(({lang, text}) => (lang === 'console' ? (text.match(/(?<=^\$ ).*/gm) ?? []) : text.split('\n')))
    .flatMap((line) => /(?:^|\| )azshift ([a-z][^A-Z[]*)$/.exec(line.replace(/ +#.*/, ''))?.[1] ?? [])
    .map((call) => shellWords(call).map((word) => word.pattern ?? word))
}

function anchorsOf(page) {
  const slugger = new GithubSlugger()
  return tokensOf(page, 'heading').map(({text}) => slugger.slug(text))
}

describe('what the manual shows', () => {
  it('calls only commands and flags that exist, in combinations that they take', async () => {
    const config = await sourceConfig()
    const calls = PAGES.flatMap(callsIn)
    expect(calls).to.have.length.above(40)
    for (const [id, ...words] of calls) {
      const {args, baseFlags, flags, strict} = await config.findCommand(id, {must: true}).load()
      const parsing = Parser.parse(words, {
        args,
        strict,
        flags: {...baseFlags, ...flags, json: {type: 'boolean', parse: Boolean}},
      })
      expect(await parsing.then(() => 'parsed', String), [id, ...words].join(' ')).to.equal('parsed')
    }
  })

  it('links only to files and headings that exist', () => {
    const broken = PAGES.flatMap((page) =>
      tokensOf(page, 'link', 'image')
        .filter(({href}) => !href.startsWith('https:'))
        .filter(({href}) => {
          const [path, anchor] = href.split('#')
          const target = path ? join(dirname(page), path) : page
          return !existsSync(join(PROJECT, target)) || (anchor && !anchorsOf(target).includes(anchor))
        })
        .map(({href}) => `${page}: ${href}`),
    )
    expect(broken).to.deep.equal([])
  })

  it('has a map that reads', () => {
    expect(parsePairMap(blockIn('docs/upgrading.md', 'version 1'), 'azshift.map').entries).to.have.length(4)
  })

  it('has a batch config that reads', () =>
    withFolder({'azshift.yaml': blockIn('docs/batch.md', 'version: 1')}, async (dir) => {
      expect((await readBatchConfig(join(dir, 'azshift.yaml'))).roots).to.have.length(3)
    }))

  it('has an acceptance file that reads', () => {
    expect(parseAcceptFile(blockIn('docs/accepting.md', 'version: 1'), 'azshift.accept.yaml')).to.have.length(2)
  })

  it('has a template that renders', () =>
    withFolder({'moved.hbs': blockIn('docs/templates.md', '# Change')}, async (dir) => {
      const render = await loadRenderer(dir)
      expect(render({from: parseAddress('a.b'), to: parseAddress('c.d')})).to.include('# Change CHG-1234\nmoved {')
    }))
})
