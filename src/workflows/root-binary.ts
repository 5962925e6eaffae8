import {type Binary, chooseBinary} from '../terraform/binary.js'
import type {Runner} from '../terraform/process.js'
import type {Root} from './root.js'
import {isOpenTofuRoot, requiredVersions} from './root-settings.js'

export async function binaryFor(root: Root, runner: Runner, encrypted: boolean): Promise<Binary> {
  const {terraform} = root.options
  return chooseBinary({
    runner,
    dir: root.dir,
    named: terraform,
    constraints: terraform === undefined ? requiredVersions(await root.config()) : [],
    prefersOpenTofu: encrypted || isOpenTofuRoot(root.dir),
    install: async () => undefined,
  })
}
