import {expect} from 'chai'

import {convertText} from '../../src/report/convert.js'
import {PLAIN} from '../../src/report/terminal.js'
import {block, converting, HELD_BACK, ROOT} from './snippets.js'

const reader = (label) => `resource "terraform_data" "${label}" {\n  input = module.app.client_id\n}\n`

describe("convert's text", () => {
  it('gives what stays with its line, and a repeated warning once', async () => {
    const files = {'main.tf': ROOT + block('unheard_of', 'x') + HELD_BACK.call + reader('a') + reader('b')}
    const {result} = await converting({...files, 'app/main.tf': HELD_BACK.module})
    const text = convertText(result, PLAIN)
    expect(text)
      .to.contain('Converted 2 of 3 azurerm blocks.')
      .and.match(/azurerm_unheard_of\.x \S*main\.tf:16/)
    expect(text.match(/Warning:/g)).to.have.length(1)
    expect(text).to.contain('The same holds at 1 more place.')
  })
})
