import {expect} from 'chai'

import type {BatchResult} from '../../src/workflows/batch/result.js'
import {PAID_FLAGS, type Sandbox, withSandbox} from '../support/index.js'
import {deploy, estateOf, filesUnder} from './estate.js'

async function runBatch(box: Sandbox): Promise<{exitCode: number | undefined; result: BatchResult; read: string[]}> {
  const start = box.arm.requests.length
  const {exitCode, stdout} = await box.azshift(['batch', '--json', '--concurrency', '6', ...PAID_FLAGS])
  const groups = box.arm.requests.slice(start).flatMap(({path}) => /resourceGroups\/rg-(\w+)/i.exec(path)?.[1] ?? [])
  return {exitCode, result: JSON.parse(stdout), read: [...new Set(groups)].sort()}
}

/** Roots that share a module, the first with two workspaces and the last with a corrupt state that is then mended. */
export async function migratesAllButTheCorrupt(count: number): Promise<void> {
  const names = Array.from({length: count}, (_, at) => `r${String(at + 1).padStart(2, '0')}`)
  const [sound, corrupt] = [names.slice(0, -1), names.at(-1)]
  const estate = estateOf(Object.fromEntries(names.map((name, at) => [name, at === 0 ? ['dev', 'prod'] : ['default']])))
  const statePath = `envs/${corrupt}/terraform.tfstate`
  const whole = estate.files[statePath] ?? ''

  await withSandbox({}, async (box) => {
    deploy(box, estate)
    box.write({[statePath]: whole.slice(0, 900)})
    const untouched = filesUnder(box, `envs/${corrupt}/`)

    const first = await runBatch(box)
    const done = first.result.roots.filter(({outcome}) => outcome === 'done')
    expect(
      done.map(({root}) => root),
      JSON.stringify(first.result),
    ).to.deep.equal(sound.map((name) => `envs/${name}`))
    expect(first.exitCode).to.equal(1)
    const states = done.flatMap(({workspaces}) => workspaces)
    expect(states).to.have.length(count)
    for (const {grade, counts} of states) {
      expect({grade, ...counts}).to.include({grade: 'clean', add: 0, change: 0, destroy: 0, move: 5, import: 2})
    }
    const errors = first.result.roots.at(-1)?.diagnostics ?? []
    expect(errors[0]?.place?.file).to.equal(statePath)
    expect(errors.find(({code}) => code === 'shared-module-converted')?.message).to.include('modules/registry')
    expect(filesUnder(box, `envs/${corrupt}/`)).to.deep.equal(untouched)
    expect(box.read('envs/r01/azshift.imports.tf')).to.include('rg-r01dev').and.include('rg-r01prod')

    box.write({[statePath]: whole})
    const before = filesUnder(box)
    const second = await runBatch(box)
    expect(second.exitCode, JSON.stringify(second.result)).to.equal(0)
    expect(second.read).to.deep.equal([`${corrupt}default`])
    expect(second.result.roots.at(-1)?.workspaces[0]?.grade).to.equal('clean')
    const changed = Object.entries(filesUnder(box)).flatMap(([path, text]) => (before[path] === text ? [] : path))
    expect(changed).to.deep.equal([`envs/${corrupt}/azshift.imports.tf`, `envs/${corrupt}/main.tf`])
    expect(box.arm.writes).to.deep.equal([])
  })
}
