import {readdirSync, readFileSync} from 'node:fs'

import {expect} from 'chai'

import {formatHcl} from '../../src/hcl/format.js'
import {describeTier, fixture, succeeded, withSandbox} from '../support/index.js'

const CASES = {
  alignment: 'a = 1\nlonger = "x" # one\nb = 22 # two\nobject = {\nx=1\n"ü"=2\n}\nafter = 3\n',
  spacing: 'a = f( x,-1 , [ 1,2 ] )[ 0 ] . b\nb = ! c&&d?{}:{e=1}\nc = [ for x in[1]:(x)- 1 ]\n',
  nesting: 'a = merge({\nb = [{\nc = 1\n}]\n}, {\nd = 2\n})\n',
  templates: 'a = "${ b } c ${{d=1}.d}%{ if e }f%{ endif }"\n',
  'an interpolation over several lines': 'a = "${f([\nb,\n])}/${c}/d"\nb = 1\n',
  heredocs: 'x {\na = <<-EOT\n   text  =  ${b}\n EOT\nlonger = 1\n}\n',
  'sequences in a heredoc':
    'a = <<EOT\n%{ for k,v in {b=1} ~}\n${ k } $${ v } "# c\n EOT d\n%{ endfor ~}\nEOT\nb = 1\n',
  'a loop over several lines in a heredoc':
    'x {\na = <<-EOT\n  %{for v in {\nfor k, b in c : k => {\nd = 1\nlonger = 2\n}\n}~}\n  ${v.d}\n  %{endfor~}\n  EOT\nb = 1\n}\ny {\nc = 1\n}\n',
  'line ends': 'x {\r\na = 1 # one\r\nbb = 2\r\n}\r\n',
}

describe('laying out HCL', () => {
  it('changes no text within a string', () => {
    expect(formatHcl(CASES['an interpolation over several lines'])).to.equal('a = "${f([\n  b,\n])}/${c}/d"\nb = 1\n')
  })

  it("lays out a heredoc's sequences, and none of its text", () => {
    expect(formatHcl(CASES['sequences in a heredoc'])).to.equal(
      'a = <<EOT\n%{for k, v in { b = 1 } ~}\n${k} $${ v } "# c\n EOT d\n%{endfor~}\nEOT\nb = 1\n',
    )
  })

  it('puts back the indentation of every fixture', () => {
    const texts = readdirSync(fixture('catalog'))
      .filter((name) => name.endsWith('.tf'))
      .map((name) => readFileSync(fixture(`catalog/${name}`), 'utf8'))
    for (const text of texts.filter((one) => !one.includes('<<')).map(formatHcl)) {
      expect(formatHcl(text.replaceAll(/^ +/gm, ''))).to.equal(text)
    }
  })
})

describeTier(2, 'laying out HCL as Terraform does', () => {
  it('agrees with terraform fmt', async () => {
    const files = Object.fromEntries(Object.values(CASES).map((text, at) => [`${at}.tf`, text]))
    await withSandbox({files, providers: []}, async (box) => {
      succeeded(await box.terraform(['fmt']))
      for (const [name, text] of Object.entries(files)) expect(formatHcl(text), name).to.equal(box.read(name))
    })
  })
})
