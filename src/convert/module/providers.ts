import type {Declaration, Module} from '../../config/module-tree.js'

export function providerBlocks(module: Module, name: string): Declaration[] {
  return module.providers.filter(({block}) => block.labels[0] === name)
}

/** The block as it stands in its file, with no override merged in. */
export function originalOf({file, block}: Declaration): Declaration['block'] {
  return file.blocks.find(({span}) => span === block.span) ?? block
}
