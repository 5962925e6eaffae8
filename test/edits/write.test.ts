import {existsSync, readFileSync, symlinkSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'

import {expect} from 'chai'

import {recoverEdits, writeEdits} from '../../src/edits/write.js'
import {interceptWrites} from './intercept-writes.js'
import {layOut, snapshot, useFolders} from './tree.js'

const codeOf = (writing: Promise<unknown>) =>
  writing.then(
    () => 'written',
    (error) => error.diagnostics[0].code,
  )

describe('writeEdits', () => {
  const folder = useFolders()

  it('edits, deletes and creates, and keeps modes, links and byte order marks', async () => {
    const dir = folder()
    const {root, edits} = layOut(dir)
    await writeEdits(root, edits)
    const tree = snapshot(dir)
    expect(tree).to.include({'root/main.tf': '640 ï»¿new main\r\n', 'root/link.tf': '-> ../shared/real.tf'})
    expect(tree['shared/real.tf']).to.include('new real')
    expect(tree['root/docs/new/UPGRADE.md']).to.include('new file')
    expect(Object.keys(tree).filter((path) => /gone|azshift/.test(path))).to.deep.equal([])
  })

  it('keeps UTF-16', async () => {
    const dir = folder()
    const path = join(dir, 'map.json')
    writeFileSync(path, '\uFEFFé', 'utf16le')
    await writeEdits(dir, [{path, before: 'é', after: 'ü'}])
    expect(readFileSync(path, 'utf16le')).to.equal('\uFEFFü')
  })

  it('deletes a link, and not what it points to', async () => {
    const dir = folder()
    const {root} = layOut(dir)
    await writeEdits(root, [{path: join(root, 'link.tf'), before: 'old real\n', after: undefined}])
    expect(snapshot(dir)).to.include.keys('shared/real.tf').and.not.include.keys('root/link.tf')
  })

  const refusals = {
    'a file that changed': [{before: 'stale', after: 'x'}, 'now', 'file-changed'],
    'a file that appeared': [{before: undefined, after: 'x'}, 'now', 'file-changed'],
    'a file that went': [{before: 'was', after: 'x'}, undefined, 'file-changed'],
    'a file that is not UTF-8': [
      {before: 'caf\uFFFD', after: 'caf\uFFFD!'},
      Buffer.from('café', 'latin1'),
      'file-encoding',
    ],
  } as const
  for (const [name, [edit, content, code]] of Object.entries(refusals)) {
    it(`writes nothing if there is ${name}`, async () => {
      const dir = folder()
      const {root, edits} = layOut(dir)
      if (content) writeFileSync(join(root, 'z.tf'), content)
      const before = snapshot(dir)
      expect(await codeOf(writeEdits(root, [...edits, {...edit, path: join(root, 'z.tf')}]))).to.equal(code)
      expect(snapshot(dir)).to.deep.equal(before)
    })
  }

  it('takes one edit under two names of a file, and refuses two different ones', async () => {
    const dir = folder({'a.tf': 'old'})
    symlinkSync('a.tf', join(dir, 'b.tf'))
    const both = (...afters: string[]) =>
      afters.map((after, at) => ({path: join(dir, `${'ab'[at]}.tf`), before: 'old', after}))
    expect(await codeOf(writeEdits(dir, both('x', 'y')))).to.equal('edits-clash')
    await writeEdits(dir, both('x', 'x'))
    expect(readFileSync(join(dir, 'a.tf'), 'utf8')).to.equal('x')
  })

  it('leaves the tree as it was, or wholly edited, when the disk fills at any write', async () => {
    const edited = folder()
    await writeEdits(join(edited, 'root'), layOut(edited).edits)
    let undone = 0
    for (let nth = 1, reached = true; reached; nth++) {
      const dir = folder()
      const {root, edits} = layOut(dir)
      const before = snapshot(dir)
      const stop = interceptWrites(nth, (syscall: string) => {
        throw Object.assign(new Error('no space'), {code: 'ENOSPC', syscall})
      })
      const failure = await writeEdits(root, edits).catch((error) => error.message)
      reached = stop()
      if (failure) {
        expect(failure).to.include('the disk is full')
        undone++
      } else {
        await recoverEdits(root)
      }
      expect(snapshot(dir), `at write ${nth}`).to.deep.equal(failure ? before : snapshot(edited))
    }
    expect(undone).to.be.above(20)
  })

  it('leaves alone the journal of a run that is still writing', async () => {
    const journal = `.azshift-journal-${process.ppid}`
    const dir = folder({[journal]: ''})
    expect(await codeOf(recoverEdits(dir))).to.equal('edits-busy')
    expect(existsSync(join(dir, journal))).to.equal(true)
  })
})
