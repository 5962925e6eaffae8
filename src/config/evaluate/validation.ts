import {attributeOf, type Block, blocksOf, stringArgument} from '../../hcl/syntax.js'
import type {ModuleInstance} from './module-instance.js'

export interface BrokenRule {
  readonly variable: string
  readonly rule: Block
  /** Undefined where the message quotes values, which may be secrets. */
  readonly message: string | undefined
}

/** The `validation` blocks that a module's inputs are certain to fail. */
export function brokenRules(instance: ModuleInstance): BrokenRule[] {
  return [...instance.node.module.variables].flatMap(([variable, {block}]) =>
    blocksOf(block, 'validation')
      .filter((rule) => instance.evaluate(attributeOf(rule, 'condition')?.value) === false)
      .map((rule) => ({variable, rule, message: stringArgument(rule, 'error_message')})),
  )
}
