import {blockIdOf, type ModuleTree} from '../../config/module-tree.js'
import {blocksOf, type Expression} from '../../hcl/syntax.js'
import {expressionsIn} from '../../hcl/walk.js'
import {Estate} from '../analysis/estate.js'
import {argumentOf} from '../draft/block.js'
import type {RepositoryContext} from '../settings.js'
import {mentions, NULL, object} from '../term/build.js'
import {substitute} from '../term/substitute.js'
import {folderTestedBy, type PlacedTest} from './tests/index.js'

/** What these trees and tests read of the resources that reach them whole. A module must go on giving that. */
export function readsByCallers(
  trees: readonly ModuleTree[],
  tests: readonly PlacedTest[],
): NonNullable<RepositoryContext['readByCallers']> {
  const estate = Estate.of(trees)
  for (const test of tests) noteAssertedReads(estate, test)
  const modules = new Map(estate.modules.map((module) => [module.dir, module]))
  return (resource, {dir}) => {
    const same = modules.get(dir)?.resources.get(blockIdOf(resource))
    return same ? estate.flow.wholeUseOf(same).reads : []
  }
}

/** `output.resource.sku` in an assertion, or `run.first.resource.sku`, is a read by a caller too. */
function noteAssertedReads(estate: Estate, {file, dir}: PlacedTest): void {
  for (const run of blocksOf(file, 'run')) {
    const node = estate.nodes.find(({module}) => module.dir === folderTestedBy(run, dir))
    if (!node) continue
    const outputs = [...node.module.outputs].map(
      ([name, {block}]) => [name, argumentOf(block, 'value') ?? NULL] as const,
    )
    // In parentheses an output's value is an object that is read from, and no longer a direct reference.
    const given = object(outputs.map(([name, inner]) => [name, {kind: 'parentheses', inner}]))
    const note = (values: readonly Expression[], root: string, value: Expression): void => {
      for (const one of values.filter((read) => mentions(read, root))) {
        estate.flow.originsOf(node, run, substitute(one, new Map([[root, value]])))
      }
    }
    note(blocksOf(run, 'assert').flatMap(expressionsIn), 'output', given)
    note(expressionsIn(file), 'run', object([[run.labels[0] ?? '', given]]))
  }
}
