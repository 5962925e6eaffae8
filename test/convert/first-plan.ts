import {expect} from 'chai'

const SHOWN_AS = {create: 'created', forget: 'no longer managed', update: 'updated in place'}

/** Each line that a plan has under a module call, in the words of UPGRADE.md. */
export function linesOf(json: string, call: string): string[] {
  const prefix = `module.${call}.`
  return JSON.parse(json)
    .resource_changes.filter(({address, mode}) => mode === 'managed' && address.startsWith(prefix))
    .flatMap(({address, previous_address: from, change}) => {
      const action = change.actions.join()
      const shown = [
        from && 'moved',
        change.importing && 'imported',
        action !== 'no-op' && (SHOWN_AS[action] ?? action),
      ]
      return shown.filter(Boolean).map((how) => `${address.slice(prefix.length).replaceAll(/\[.*?\]/g, '')} ${how}`)
    })
}

export function rowsOf(notes: string): {address: string; shownAs: string; writes: boolean}[] {
  return [...notes.matchAll(/^\| `(.+?)` +\| (.+?) +\| (.+?) +\|/gm)].map(([, address = '', shownAs = '', sends]) => ({
    address,
    shownAs,
    writes: sends === 'a PUT',
  }))
}

/** `absent` are the blocks of which this consumer has no instance. */
export function expectAsListed(notes: string, planned: readonly string[], absent = /^$/): void {
  const listed = rowsOf(notes).flatMap(({address, shownAs}) => (absent.test(address) ? [] : `${address} ${shownAs}`))
  expect(listed.map((line) => line.replace('perhaps ', ''))).to.include.members([...planned])
  expect(planned).to.include.members(listed.filter((line) => !line.includes('perhaps')))
}

/** The command that the notes give for checking the plan. */
export function advisedCheck(notes: string): string[] {
  const [, advised = ''] = /run `azshift (verify.*?)`/.exec(notes.split('### Your first plan')[1] ?? '') ?? []
  return advised.split(' ')
}
