import type {ModuleNode} from '../../config/module-tree.js'

/** The node at the top of this one's tree. */
export const topOf = (node: ModuleNode): ModuleNode => (node.caller ? topOf(node.caller.node) : node)

/** The node and all below it, callers first. */
export const nodesFrom = (node: ModuleNode): ModuleNode[] => [node, ...[...node.children.values()].flatMap(nodesFrom)]
