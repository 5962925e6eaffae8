import {expect} from 'chai'

import {loadModuleTree} from '../../src/config/load.js'
import {hazardsIn} from '../../src/convert/finish/mends/index.js'
import {withFolder} from '../support/scratch.js'
import {block, converting} from './snippets.js'

describe('a converted NAT gateway', () => {
  for (const sku of ['', 'sku_name = "Standard"', 'sku_name = "StandardV2"']) {
    it(`has nothing to mend, with ${sku || 'no SKU'}`, async () => {
      const {files} = await converting(block('nat_gateway', 'out', sku))
      await withFolder(files, async (dir) => expect(hazardsIn(await loadModuleTree(dir))).to.deep.equal([]))
    })
  }
})
