import {readFileSync, rmSync, writeFileSync} from 'node:fs'
import {basename, join} from 'node:path'
import {brotliCompressSync, brotliDecompressSync, constants} from 'node:zlib'

import {parsePlan} from '../../src/plan/read.js'
import {probeFiles} from '../../src/verify/evidence/probes.js'
import {Judgement} from '../../src/verify/judge.js'
import {withRoot} from '../../src/workflows/root/root.js'
import {type Sandbox, writeFiles} from '../support/index.js'

const treeOf = (dir: string) => withRoot({dir}, (root) => root.config())

function save(file: string, json: string): void {
  writeFileSync(file, brotliCompressSync(json, {params: {[constants.BROTLI_PARAM_QUALITY]: 9}}))
}

/** The code and the two plans that `verify` makes of it. The second imports what the first does not show whole. */
export async function recordPlans(box: Sandbox, dir: string): Promise<void> {
  writeFiles(dir, {'main.tf': box.read('main.tf'), 'providers.tf': box.read('providers.tf')})
  const {json} = await box.plan()
  save(join(dir, 'plan.json.br'), json)
  const probes = probeFiles(parsePlan(Buffer.from(json), 'plan'), (await treeOf(box.root)).root.module)
  box.write(Object.fromEntries(probes.map(({path, after}) => [basename(path), after!])))
  save(join(dir, 'unsuppressed.json.br'), (await box.plan([], {env: {ARM_IGNORE_NO_OP_CHANGES: 'false'}})).json)
  for (const {path} of probes) rmSync(path)
}

export async function verdictOn(dir: string) {
  const read = (name: string) => ({
    ...parsePlan(brotliDecompressSync(readFileSync(join(dir, `${name}.json.br`))), name),
    run: {product: 'Terraform', providers: {}} as const,
  })
  return new Judgement({plan: read('plan'), unsuppressed: read('unsuppressed'), tree: await treeOf(dir)}).verdict()
}
