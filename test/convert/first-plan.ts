import {expect} from 'chai'

const SHOWN_AS = {create: 'created', forget: 'no longer managed', update: 'updated in place'}

/** Each line of a plan, in the words of the UPGRADE.md of the module that is called as `it`. */
export function linesOf(json: string): string[] {
  return JSON.parse(json).resource_changes.flatMap(({address, previous_address: from, change}) => {
    const action = change.actions.join()
    const shown = [from && 'moved', change.importing && 'imported', action !== 'no-op' && (SHOWN_AS[action] ?? action)]
    return shown.filter(Boolean).map((how) => `${address.replace(/^module\.it\.|\[.*\]$/g, '')} ${how}`)
  })
}

export function rowsOf(notes: string): {address: string; shownAs: string; writes: boolean}[] {
  return [...notes.matchAll(/^\| `(.+?)` +\| (.+?) +\| (.+?) +\|/gm)].map(([, address = '', shownAs = '', sends]) => ({
    address,
    shownAs,
    writes: sends === 'a PUT',
  }))
}

export function expectAsListed(notes: string, planned: readonly string[]): void {
  const listed = rowsOf(notes).map(({address, shownAs}) => `${address} ${shownAs}`)
  expect(listed.map((line) => line.replace('perhaps ', ''))).to.include.members([...planned])
  expect(planned).to.include.members(listed.filter((line) => !line.includes('perhaps')))
}

/** The command that the notes give for checking the plan. */
export function advisedCheck(notes: string): string[] {
  const [, advised = ''] = /run `azshift (verify.*?)`/.exec(notes.split('### Your first plan')[1] ?? '') ?? []
  return advised.split(' ')
}
