import {expect} from 'chai'

import {markdownCode, markdownText} from '../../src/report/markdown.js'
import {MAX_REPORT_BYTES, pullRequestMarkdown} from '../../src/report/pull-request.js'
import {PLAIN} from '../../src/report/terminal.js'
import {verifyText} from '../../src/report/verify.js'
import {Judgement} from '../../src/verify/judge.js'
import {entry, planOf} from '../verify/plan-builder.js'

function resultOf(entries) {
  const verdict = new Judgement({plan: planOf(entries)}).verdict()
  return {outcome: 'done', ...verdict, proof: {savedPlan: true, providers: {}, serial: 7}, diagnostics: []}
}

describe('the pull request body', () => {
  it('fits GitHub on a large estate, and keeps the verdict, the worst resources and the steps', () => {
    const long = '界'.repeat(400)
    const entries = Array.from({length: 5000}, (_, at) => [
      entry(`azurerm_subnet.moved["${long}${at}"]`, 'no-op', {previous_address: `azurerm_subnet.old[${at}]`}),
      entry(`azurerm_subnet.changed[${at}]`, 'update', {before: {note: long}, after: {note: `${long}!`}}),
      entry(`azurerm_subnet.forgotten[${at}]`, 'forget', {before: {id: 'x'}}),
    ]).flat()
    const stayed = entries.map(({address}) => ({address, reason: long}))
    const text = pullRequestMarkdown(resultOf([...entries, entry('azurerm_subnet.doomed', 'delete')]), {
      stayed,
      guards: stayed,
    })
    expect(Buffer.byteLength(text)).to.be.at.most(MAX_REPORT_BYTES)
    expect(text).to.match(/^## .*do not merge/)
    for (const part of ['azurerm_subnet.doomed', 'more are left out', 'state serial 7', '### To back out']) {
      expect(text).to.contain(part)
    }
  })

  it('adds what stayed and the guards', () => {
    const text = pullRequestMarkdown(resultOf([]), {
      stayed: [{address: 'azurerm_key_vault_secret.a', reason: 'It holds a <secret>.'}],
      guards: [{address: 'azapi_resource.b', reason: 'Replaced on a new principal.'}],
    })
    expect(text).to.contain('| `azurerm_key_vault_secret.a` | It holds a \\<secret\\>. |')
    expect(text).to.contain('### What the new blocks lack for now (1)')
  })

  const escapes = [
    [markdownCode, 'a["b"]', '`a["b"]`'],
    [markdownCode, 'a|`<b>', '<code>a&#124;&#96;&#60;b&#62;</code>'],
    [markdownCode, 'a\nb', '`a b`'],
    [markdownText, '[x](y) *z* a|b', '\\[x\\](y) \\*z\\* a\\|b'],
    [markdownText, 'snake_case _emphasis_', 'snake_case \\_emphasis\\_'],
    [markdownText, 'ask @team about #1', 'ask @\u200Bteam about #\u200B1'],
  ]
  for (const [escape, text, expected] of escapes) {
    it(`escapes ${JSON.stringify(text)}`, () => expect(escape(text)).to.equal(expected))
  }

  it('lets no control character of a key or a value reach a terminal', () => {
    const hostile = entry('azurerm_subnet.a["\\u001b[2J"]', 'update', {before: {'\u001B': '\u202E'}, after: {}})
    const text = verifyText(resultOf([hostile]), PLAIN)
    expect([...text].filter((character) => '\u001B\u202E'.includes(character))).to.deep.equal([])
  })
})
