import {convert} from '../../src/workflows/convert/convert.js'
import {expectGolden, fixture, PAID, readFiles} from '../support/index.js'
import {withFolder} from '../support/scratch.js'

describe('an estate that uses every feature of the converter', () => {
  it('converts to the stored code', () =>
    withFolder(readFiles(fixture('convert/engine')), async (dir) => {
      await convert({dir, ...PAID})
      const code = Object.entries(readFiles(dir)).filter(([path]) => path.endsWith('.tf'))
      expectGolden(
        code.map(([path, text]) => `# ==> ${path}\n${text}`).join('\n'),
        fixture('convert/engine.converted.txt'),
      )
    }))
})
