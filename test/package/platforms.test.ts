// What azshift does differently on Windows, run here under that platform's name.
import {spawn} from 'node:child_process'
import {once} from 'node:events'
import fs from 'node:fs'
import {syncBuiltinESMExports} from 'node:module'
import {join, win32} from 'node:path'

import {expect} from 'chai'

import {renamePatiently} from '../../src/model/files/rename.js'
import {environmentWith} from '../../src/model/run/environment.js'
import {extraArgs, refuseUnsafePlanArgs} from '../../src/terraform/cli-args.js'
import {killTree} from '../../src/terraform/kill-tree.js'
import {createPrivateFolder} from '../../src/terraform/private-folder.js'
import {ShadowPaths} from '../../src/terraform/shadow-paths.js'
import {ShadowTree} from '../../src/terraform/shadow-tree.js'
import {foldersMatching} from '../../src/workflows/batch/discover.js'
import {withFolder} from '../support/scratch.js'

async function replacing<Result>(owner: object, values: object, work: () => Result): Promise<Awaited<Result>> {
  const before = Object.keys(values).map((name) => [name, Object.getOwnPropertyDescriptor(owner, name)] as const)
  for (const [name, value] of Object.entries(values)) Object.defineProperty(owner, name, {value, configurable: true})
  syncBuiltinESMExports()
  try {
    return await work()
  } finally {
    for (const [name, descriptor] of before) Object.defineProperty(owner, name, descriptor)
    syncBuiltinESMExports()
  }
}

const onWindows = <Result>(work: () => Result, env = {}) =>
  replacing(process, {platform: 'win32', getuid: undefined, env: {...process.env, ...env}}, work)

/** A rename that fails a number of times before it works. */
function heldFor(times: number, code: string) {
  const {renameSync} = fs
  let left = times
  return {
    renameSync(from: string, to: string) {
      if (left-- > 0) throw Object.assign(new Error(code), {code, syscall: 'rename'})
      renameSync(from, to)
    },
  }
}

describe('on Windows', () => {
  it("reads Terraform's settings in any letter case, and leaves the names of variables alone", async () => {
    const given = {TF_CLI_ARGS_PLAN: '-refresh=false', tf_workspace: 'prod', TF_VAR_Name: 'x'}
    const env = await onWindows(() => environmentWith(), given)
    expect(env).to.include({TF_WORKSPACE: 'prod', TF_VAR_Name: 'x'})
    expect(extraArgs(env, 'plan')).to.deep.equal(['-refresh=false'])
    expect(() => refuseUnsafePlanArgs(env)).to.throw(/-refresh=false/)
    expect(extraArgs(environmentWith(given), 'plan')).to.deep.equal([])
  })

  it('waits for a file that a scanner holds, and for nothing else', () =>
    withFolder({a: 'new', b: 'old'}, async (dir) => {
      const rename = () => renamePatiently(join(dir, 'a'), join(dir, 'b'))
      await replacing(fs, heldFor(1, 'EPERM'), () => expect(rename).to.throw('EPERM'))
      await replacing(fs, heldFor(1, 'ENOSPC'), () => onWindows(() => expect(rename).to.throw('ENOSPC')))
      await replacing(fs, heldFor(2, 'EPERM'), () => onWindows(rename))
      expect(fs.readFileSync(join(dir, 'b'), 'utf8')).to.equal('new')
    }))

  it("ends a process's whole tree, but only while the id is its own", () =>
    withFolder({'System32/taskkill.exe': '#!/bin/sh\necho "$@" >> "$0.log"\nkill -9 "$2"\n'}, async (dir) => {
      const taskkill = join(dir, 'System32/taskkill.exe')
      fs.chmodSync(taskkill, 0o755)
      const child = spawn('sleep', ['30'])
      const ended = once(child, 'exit')
      await onWindows(() => killTree(child), {SystemRoot: dir})
      await ended
      await onWindows(() => killTree(child), {SystemRoot: dir})
      expect(fs.readFileSync(`${taskkill}.log`, 'utf8')).to.equal(`/pid ${child.pid} /t /f\n`)
    }))

  it('removes the private folder of a run that was killed long ago', () =>
    withFolder({'azshift-plan-99999999-abcdef/terraform.tfstate': '{}'}, async (dir) => {
      fs.utimesSync(join(dir, 'azshift-plan-99999999-abcdef'), 0, 0)
      const folder = await onWindows(() => createPrivateFolder(dir))
      folder.remove()
      expect(fs.readdirSync(dir)).to.deep.equal([])
    }))

  it("spells the private copy's paths with their drive or share", () => {
    const paths = new ShadowPaths('C:\\Temp\\tree', win32)
    const real = ['C:\\infra\\main.tf', '\\\\Corp\\code$\\modules\\main.tf']
    expect(paths.of(real[0])).to.equal('C:\\Temp\\tree\\C\\infra\\main.tf')
    expect(paths.unmask(real.map((path) => paths.of(path)).join(' and '))).to.equal(real.join(' and '))
  })

  it('copies every file of the code, however large, since it can link none', () =>
    withFolder({'repo/shared.tfvars': 'a = 1', 'repo/root/big.tf': '#'.repeat(5 * 2 ** 20)}, async (dir) => {
      const tree = new ShadowTree(join(dir, 'tree'), [join(dir, 'tree')])
      // The folders above are opened first, or the files of the machine's temporary folder would be copied.
      tree.open(dir)
      await onWindows(() => tree.copy(join(dir, 'repo/root')))
      for (const name of ['repo/shared.tfvars', 'repo/root/big.tf']) {
        expect(fs.lstatSync(tree.pathOf(join(dir, name))).isFile(), name).to.equal(true)
      }
    }))

  it('takes a backslash in a glob for a separator', () =>
    withFolder({'envs/dev/main.tf': '', 'envs/prod/main.tf': ''}, async (dir) => {
      const found = await onWindows(() => foldersMatching('envs\\*', dir))
      expect(found).to.deep.equal([join(dir, 'envs/dev'), join(dir, 'envs/prod')])
    }))
})
