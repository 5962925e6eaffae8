import {expect} from 'chai'

import {conversionMarkdown} from '../../src/report/conversion-report.js'
import {convertText} from '../../src/report/convert.js'
import {MAX_REPORT_BYTES} from '../../src/report/pull-request.js'
import {PLAIN} from '../../src/report/terminal.js'
import {convert} from '../../src/workflows/convert/convert.js'
import {moduleWith} from '../repository/sample.js'
import {withFolder} from '../support/scratch.js'

const ODD = 'resource "azurerm_unheard_of" "odd" {}\n'

function reportOn(files, settings = {}) {
  return withFolder(moduleWith(files), async (dir) => {
    const result = await convert({dir, dryRun: true, ...settings})
    return {result, dir, text: conversionMarkdown(result, dir)}
  })
}

describe("the text of a conversion's pull request", () => {
  it("has what stays and the consumer's first plan, but no rules in the plain style", async () => {
    const {text} = await reportOn({'main.odd.tf': ODD})
    expect(text).to.include('**Converts 7 of 8 azurerm blocks.** No plan was run')
    expect(text).to.match(/### What stays on azurerm\n\n- `azurerm_unheard_of\.odd`: /)
    expect(text).to.include('## Upgrading from azurerm to azapi').and.include('Set the new input `parent_id`')
    expect(text).not.to.include('AVM specification')
  })

  it('says of each rule whether it is met, and why not', async () => {
    const {text, result} = await reportOn({'main.odd.tf': ODD}, {style: 'avm'})
    expect(text).to.match(/\| TFFR3 \|.*\| \*\*No\*\* \| `azurerm_unheard_of\.odd`: It is on azurerm\./)
    expect(text).to.match(/\| TFRMNFR2 \|.*\| Yes \|/)
    expect(convertText(result, PLAIN).replaceAll('\n', ' ')).to.match(/of 14 rules .* Not met: .*TFFR3/)
  })

  it('leaves out what an earlier release put in UPGRADE.md', async () => {
    const {text} = await reportOn({'UPGRADE.md': '# Guide\r\n\r\n## To 0.2\r\n\r\nOld steps.\r\n'})
    expect(text)
      .to.include('## Upgrading from azurerm to azapi')
      .and.not.match(/Old steps|\r/)
  })

  it('fits the body of a pull request', async () => {
    const {result, dir} = await reportOn({'main.odd.tf': ODD})
    const stayed = Array.from({length: 5000}, (_, n) => ({...result.stayed[0], reason: `Reason ${n}.`}))
    const text = conversionMarkdown({...result, stayed}, dir)
    expect(Buffer.byteLength(text)).to.be.at.most(MAX_REPORT_BYTES)
    expect(text).to.include('and 4950 more')
  })
})
