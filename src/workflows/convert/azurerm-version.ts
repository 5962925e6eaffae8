import {type Major, MAJORS, RELEASES} from '../../catalog/majors.js'
import type {ModuleTree} from '../../config/module-tree.js'
import {meetsConstraint} from '../../model/version-constraint.js'

/** The major whose recorded release alone meets the trees' constraints. */
export function constrainedMajor(trees: readonly ModuleTree[]): () => Major | undefined {
  const nodes = trees.flatMap((tree) => tree.nodes)
  const constraint = nodes.flatMap(({module}) => module.requiredProviders.get('azurerm')?.version ?? []).join(',')
  const allowed = MAJORS.filter((major) => meetsConstraint(RELEASES[major], constraint))
  return () => (allowed.length === 1 ? allowed[0] : undefined)
}
