import {expect} from 'chai'

import {diagnosticText} from '../../src/report/diagnostics.js'
import {PLAIN} from '../../src/report/terminal.js'

const textOf = (fields) => diagnosticText({severity: 'error', code: 'test', ...fields}, PLAIN)

describe('a diagnostic', () => {
  const whole = [
    '`terraform show -json tfplan > plan.json`',
    'azshift migrate --workspace NAME',
    'terraform init -upgrade',
    '--terraform PATH',
    '/home/me/My Documents/main.tf',
    '"West Europe"',
  ]
  for (const phrase of whole) {
    it(`wraps at 80 columns, and never inside ${phrase}`, () => {
      for (let words = 0; words < 45; words++) {
        const sentence = `${'a '.repeat(words)}${phrase} and then some more words.`
        const lines = textOf({message: sentence, remedy: sentence}).split('\n')
        expect(lines.filter((line) => line.length > 80)).to.deep.equal([])
        expect(lines.filter((line) => line.includes(phrase))).to.have.length(2)
        expect(lines.join(' ').replaceAll(/ +/g, ' ')).to.equal(`Error: ${sentence} ${sentence}`)
      }
    })
  }

  it('leaves its place and an indented command as they are', () => {
    const [file, command] = [`${'long name/'.repeat(9)}main.tf`, `terraform state rm ${'x '.repeat(50)}y`]
    expect(textOf({message: 'No.', place: {file, line: 3}, remedy: `Run:\n  ${command}`})).to.equal(
      `Error: No.\n  at ${file}:3\n  Run:\n    ${command}`,
    )
  })
})
