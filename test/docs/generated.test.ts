import {readFileSync} from 'node:fs'
import {basename} from 'node:path'

import {expect} from 'chai'

import {generatedPages} from '../../scripts/docs/pages.js'
import {catalogTypes} from '../../src/catalog/entries.js'

describe('the generated pages', () => {
  let pages: Map<string, string>
  const page = (name: string) => [...pages].find(([path]) => basename(path) === name)?.[1]
  before(async () => {
    pages = await generatedPages()
  })

  it('are up to date', () => {
    for (const [path, text] of pages) {
      expect(readFileSync(path, 'utf8'), `docs/${basename(path)} is stale: run npm run docs`).to.equal(text)
    }
  })

  it('list every catalogued type', () => {
    expect(catalogTypes().filter((type) => !page('types.md')?.includes(`\`${type}\``))).to.deep.equal([])
  })

  it('price a parameter of every delete, and not a write-only body that holds no secret', () => {
    const prices = page('types.md')
      ?.split(/^## /m)
      .find((section) => section.startsWith('Prices'))
    expect(prices).to.include('`azurerm_virtual_desktop_host_pool`').and.not.include('`azurerm_servicebus_queue`')
  })

  it('describe the commands, with no template left in them', () => {
    expect(page('commands.md')).to.include('## convert').and.include('`--from-live`').and.not.include('<%')
  })
})
