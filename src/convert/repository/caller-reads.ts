import {blockIdOf, type ModuleTree} from '../../config/module-tree.js'
import {Estate} from '../analysis/estate.js'
import type {RepositoryContext} from '../settings.js'

/** What these trees read of the resources that reach them whole. A module must go on giving that. */
export function readsByCallers(trees: readonly ModuleTree[]): NonNullable<RepositoryContext['readByCallers']> {
  const estate = Estate.of(trees)
  const modules = new Map(estate.modules.map((module) => [module.dir, module]))
  return (resource, {dir}) => {
    const same = modules.get(dir)?.resources.get(blockIdOf(resource))
    return same ? estate.flow.wholeUseOf(same).reads : []
  }
}
