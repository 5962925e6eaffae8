import {spawnSync} from 'node:child_process'
import {chmodSync, cpSync, mkdirSync, readFileSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {pathToFileURL} from 'node:url'

import {expect} from 'chai'
import {build} from 'esbuild'

import {recoverEdits, writeEdits} from '../../src/edits/write.js'
import {checkDelivery} from '../../src/workflows/deliver.js'
import {PROJECT} from '../support/index.js'
import {interceptWrites} from './intercept-writes.js'
import {layOut, snapshot, useFolders} from './tree.js'

describe('a process that is stopped while it writes', () => {
  const folder = useFolders()
  let module: string
  let original: object
  let edited: object

  // Compiled once, since a loader in each of so many processes would take a minute.
  before(async () => {
    const outfile = join(folder({}), 'write.mjs')
    await build({
      entryPoints: [join(PROJECT, 'src/edits/write.ts')],
      outfile,
      bundle: true,
      format: 'esm',
      platform: 'node',
    })
    module = pathToFileURL(outfile).href

    const {dir, root, edits} = fresh()
    original = snapshot(dir)
    await writeEdits(root, edits)
    edited = snapshot(dir)
  })

  function fresh() {
    const dir = folder()
    return {dir, ...layOut(dir)}
  }

  function write(job: object, wrapper: string[] = []) {
    const script = join(PROJECT, 'test/edits/writer-process.js')
    const [command, ...args] = [...wrapper, process.execPath, script, JSON.stringify({module, ...job})]
    return spawnSync(command, args, {encoding: 'utf8'})
  }

  /** A tree in which the first file has been replaced, and the others have not. */
  function halfWritten() {
    for (let nth = 1; ; nth++) {
      const tree = fresh()
      expect(write({...tree, signal: 'SIGKILL', nth}).signal).to.equal('SIGKILL')
      if (snapshot(tree.dir)['root/main.tf'].includes('new main')) return tree
    }
  }

  it('is undone or finished by the next run, after kill -9 at each write', async () => {
    const ends: string[] = []
    for (let nth = 1; ; nth++) {
      const {dir, root, edits} = fresh()
      if (write({root, edits, signal: 'SIGKILL', nth}).signal === null) break
      expect(snapshot(dir)['root/main.tf']).to.match(/(old|new) main\r\n$/)
      await recoverEdits(root)
      expect(snapshot(dir), `at write ${nth}`).to.be.deep.oneOf([original, edited])
      ends.push('root/gone.tf' in snapshot(dir) ? 'u' : 'f')
    }
    expect(ends.join('')).to.match(/^u{20,}f+$/)
  })

  it('finishes its writes and then dies, after Ctrl-C at each write', () => {
    let nth = 0
    for (let signal = 'SIGINT'; signal === 'SIGINT';) {
      const {dir, root, edits} = fresh()
      signal = write({root, edits, signal, nth: ++nth}).signal
      expect(snapshot(dir), `at write ${nth}`).to.deep.equal(edited)
    }
    expect(nth).to.be.above(30)
  })

  for (const [name, theirRoot] of Object.entries({'the same root': 'root', 'a root that shares a file': 'other'})) {
    it(`is the only one to claim its edits, whenever a run in ${name} comes between`, async () => {
      for (let nth = 1, reached = true; reached; nth++) {
        const {dir, root, edits} = fresh()
        mkdirSync(join(dir, 'other'))
        const theirs = {root: join(dir, theirRoot), edits: theirRoot === 'root' ? edits : [edits[2]]}
        let theirRefusal = 'It did not run.'
        const stop = interceptWrites(nth, () => (theirRefusal = write(theirs).stdout))
        const refusal = await writeEdits(root, edits).catch((error) => error.message)
        reached = stop()

        expect([refusal, theirRefusal].filter(Boolean), `at write ${nth}`).to.have.length(1)
        expect(refusal ?? theirRefusal).to.match(/Another azshift|has changed since|did not run/)
        expect(snapshot(dir)['shared/real.tf']).to.include('new real')
        if (theirRoot === 'root') expect(snapshot(dir)).to.deep.equal({...edited, other: 'folder'})
        expect(Object.keys(snapshot(dir)).filter((path) => path.includes('.azshift'))).to.deep.equal([])
        // From here on, the first run only goes on holding what it holds.
        if (nth > 8 && reached) nth += 4
      }
    })
  }

  describe('with some files replaced', () => {
    let half: string
    const copy = () => {
      const dir = folder()
      cpSync(half, dir, {recursive: true, verbatimSymlinks: true})
      return {dir, root: join(dir, 'root')}
    }
    before(() => (half = halfWritten().dir))

    it('is restored in a copy of the tree, with a note, and the original is not touched', async () => {
      const [{dir, root}, before] = [copy(), snapshot(half)]
      expect(await recoverEdits(root)).to.have.nested.property('[0].code', 'edits-undone')
      expect(snapshot(dir)).to.deep.equal(original)
      expect(snapshot(half)).to.deep.equal(before)
    })

    for (const start of ['root', 'shared']) {
      it(`is refused by a dry run in ${start}, which changes nothing`, async () => {
        const {dir} = copy()
        const before = snapshot(dir)
        const refusal = await checkDelivery(join(dir, start), {dryRun: true}).catch((error) => error)
        expect(refusal).to.have.nested.property('diagnostics[0].code', 'edits-unfinished')
        expect(snapshot(dir)).to.deep.equal(before)
      })
    }

    it('is restored whole by a run in a module that it edited', async () => {
      const {dir} = copy()
      expect(await recoverEdits(join(dir, 'shared'))).to.have.nested.property('[0].code', 'edits-undone')
      expect(snapshot(dir)).to.deep.equal(original)
    })

    it('is restored even if the restoring is killed at each write', async () => {
      let nth = 0
      for (let signal = 'SIGKILL'; signal;) {
        const {dir, root} = copy()
        signal = write({root, edits: [], signal, nth: ++nth}).signal
        await recoverEdits(root)
        expect(snapshot(dir), `at write ${nth}`).to.deep.equal(original)
      }
      expect(nth).to.be.above(5)
    })

    it('is restored by a run that read it half written, which then fails', async () => {
      const {dir, root} = copy()
      expect(await writeEdits(root, []).catch((error) => error.message)).to.include('have been undone')
      expect(snapshot(dir)).to.deep.equal(original)
    })

    it('never overwrites what someone has edited since', async () => {
      const {dir, root} = copy()
      writeFileSync(join(root, 'main.tf'), 'their work')
      const {diagnostics} = await recoverEdits(root).catch((error) => error)
      expect(snapshot(dir)['root/main.tf']).to.include('their work')
      expect(readFileSync(diagnostics[0].remedy.split('\n').at(-1), 'utf8')).to.include('old main')
    })
  })

  for (const path of ['shared', 'shared/real.tf', 'root']) {
    it(`changes nothing if ${path} is read-only`, () => {
      const {dir, root, edits} = fresh()
      for (const each of ['.', ...Object.keys(snapshot(dir))]) chmodSync(join(dir, each), 0o777)
      chmodSync(join(dir, path), 0o555)
      const before = snapshot(dir)
      expect(write({root, edits, unprivileged: true}).stdout).to.include('permission is denied')
      expect(snapshot(dir)).to.deep.equal(before)
      chmodSync(join(dir, path), 0o777)
    })
  }

  it('changes nothing if the system cuts a write short', () => {
    const {dir, root, edits} = fresh()
    edits[3] = {...edits[3], after: 'x'.repeat(50_000)}
    const {stdout} = write({root, edits}, ['sh', '-c', 'ulimit -f 16 && exec "$@"', 'sh'])
    expect(stdout).to.include('limit on file size')
    expect(snapshot(dir)).to.deep.equal(original)
  })
})
