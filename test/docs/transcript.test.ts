import {expect} from 'chai'

import {pictureOf} from '../../scripts/examples/picture.js'
import {transcribe} from '../../scripts/examples/transcript.js'

const GREEN = '\u001B[32mpassed\u001B[39m'

function shellOf(outputs: Record<string, string>, exitCode = 0) {
  const ran: string[] = []
  const shell = async (command: string) => {
    ran.push(command)
    return {exitCode, output: outputs[command] ?? ''}
  }
  return {ran, shell}
}

describe('a worked example', () => {
  it('runs its commands in order, and gets their output and nothing else anew', async () => {
    const page = (file: string, screen: string) =>
      [
        '# Title',
        '<!-- run: set-up -->',
        '<!-- show: cat main.tf -->',
        `\`\`\`hcl\n${file}\n\`\`\``,
        '```sh\nnot run\n```',
        '<!-- picture: run.svg -->',
        `\`\`\`console\n$ quiet\n$ check\n${screen}\n\`\`\``,
        'The end.\n',
      ].join('\n\n')
    const {ran, shell} = shellOf({'set-up': 'hidden', 'cat main.tf': 'new = 1\n', check: `${GREEN}\n`})
    const transcript = await transcribe(page('old = 1', 'stale'), shell)
    expect(ran).to.deep.equal(['set-up', 'cat main.tf', 'quiet', 'check'])
    expect(transcript.page).to.equal(page('new = 1', 'passed'))
    expect([...transcript.screens]).to.deep.equal([['run.svg', `$ quiet\n$ check\n${GREEN}`]])
  })

  it('fails on an exit code that it does not announce', async () => {
    const {shell} = shellOf({}, 4)
    const outcome = (line: string) => transcribe(`\`\`\`console\n$ ${line}\n\`\`\`\n`, shell).then(() => 'ran', String)
    expect(await outcome('check  # exits with 4')).to.equal('ran')
    expect(await outcome('check')).to.include('exited with 4, not 0')
  })

  it('draws a colour that spans lines, and escapes the text', () => {
    const picture = pictureOf('\u001B[32mone\ntwo\u001B[39m<&')
    expect(picture).to.match(
      /<tspan fill="#\w+">one<\/tspan><\/text>\n.*<tspan fill="#\w+">two<\/tspan>&#60;&#38;<\/text>/,
    )
  })
})
