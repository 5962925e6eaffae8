import {cpSync} from 'node:fs'
import {join} from 'node:path'

import {expect} from 'chai'
import fc from 'fast-check'

import {patchBase, unifiedDiff} from '../../src/edits/diff.js'
import {writeEdits} from '../../src/edits/write.js'
import type {FileEdit} from '../../src/model/files/file-edit.js'
import {commitAll, git, useBareGitConfig} from './git.js'
import {layOut, snapshot, useFolders} from './tree.js'

describe('unifiedDiff', () => {
  const folder = useFolders()
  useBareGitConfig()

  /** git tracks no modes but the executable bit. */
  const contents = (dir: string) =>
    Object.entries(snapshot(dir)).map(([path, entry]) => [path, entry.replace(/^\d+/, '')])

  async function expectSameAsWriting(dir: string, edits: FileEdit[]) {
    const patched = folder()
    cpSync(dir, patched, {recursive: true, verbatimSymlinks: true})
    git(patched, ['apply', '-'], unifiedDiff(edits, dir))
    await writeEdits(dir, edits)
    expect(contents(patched)).to.deep.equal(contents(dir))
  }

  const lines = (prefix: string) => Array.from({length: 3000}, (_, at) => `${prefix}${at}`).join('\n')
  const cases: Record<string, [path: string, stored: string | undefined, after: string | undefined]> = {
    'CRLF line ends': ['a.tf', 'a\r\nb\r\nc\r\n', 'a\r\nB\r\nc\r\n'],
    'mixed line ends': ['a.tf', 'a\r\nb\nc\r\n', 'a\r\nb\r\nc\n'],
    'a byte order mark on a changed line': ['a.tf', '\uFEFFa\nb\n', 'new\na\nb\n'],
    'a byte order mark in a deleted file': ['a.tf', '\uFEFFa\n', undefined],
    'no final newline before': ['a.tf', 'a\nb', 'a\nb\n'],
    'no final newline after': ['a.tf', 'a\nb\n', 'a\nc'],
    'spaces in the path': ['my module/a b.tf', 'a\n', 'b\n'],
    'non-ASCII in the path': ['réseau/東京.tf', 'é\n', 'ü\n'],
    'quotes and tabs in the path': ['a"\\\t.tf', 'a\n', 'b\n'],
    'a new file': ['new dir/a.tf', undefined, 'a\n'],
    'a new empty file': ['a b.tf', undefined, ''],
    'a deleted empty file': ['a.tf', '', undefined],
    'an emptied file': ['a.tf', 'a\n', ''],
    'a long file with every line changed': ['a.tf', lines('a'), lines('b')],
    'a long new file': ['a.tf', undefined, `${lines('a')}\n`],
  }
  for (const [name, [path, stored, after]] of Object.entries(cases)) {
    it(`gives a patch that git applies, for ${name}`, async () => {
      const dir = folder(stored === undefined ? {} : {[path]: stored})
      await expectSameAsWriting(dir, [{path: join(dir, path), before: stored?.replace('\uFEFF', ''), after}])
    })
  }

  it('patches the file behind a link, and deletes a link as a link', async () => {
    const [edited, deleted] = [folder(), folder()]
    await expectSameAsWriting(edited, layOut(edited).edits)
    await expectSameAsWriting(deleted, [{...layOut(deleted).edits[2], after: undefined}])
  })

  it('gives a patch that git applies, for any two texts', async () => {
    const text = fc
      .array(fc.constantFrom('a', 'b\n', '\n', '\r\n', '\r', '-- ', '\\', '@@'))
      .map((parts) => parts.join(''))
    const pairs = fc.sample(fc.tuple(text, text), {seed: 5, numRuns: 200})
    const dir = folder(Object.fromEntries(pairs.map(([before], at) => [`${at}.tf`, before])))
    await expectSameAsWriting(
      dir,
      pairs.map(([before, after], at) => ({path: join(dir, `${at}.tf`), before, after})),
    )
  })

  it('starts paths at the nearest folder that holds every edit, or at the top of the repository', () => {
    const dir = folder()
    const {root, edits} = layOut(dir)
    expect(patchBase(root, edits.slice(0, 1))).to.equal(root)
    expect(patchBase(root, edits)).to.equal(dir)
    commitAll(dir)
    expect(patchBase(root, edits.slice(0, 1))).to.equal(dir)
  })
})
