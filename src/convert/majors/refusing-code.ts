import {type FieldsIn, fieldsOfType, narrowed, within} from '../../catalog/evidence.js'
import {type Major, MAJORS} from '../../catalog/majors.js'
import {schemaOf} from '../../catalog/schema.js'
import type {Module} from '../../config/module-tree.js'
import {attributeOf, type Body} from '../../hcl/syntax.js'
import {expressionsIn, stepName, traversalsIn} from '../../hcl/walk.js'
import {isAzurerm} from '../draft/candidate.js'
import {bodiesOf} from '../live/written.js'
import {blockName} from '../mapping/arguments.js'

/** The majors that would refuse the code, where another takes it. */
export function refusingCode(modules: Iterable<Module>): Set<Major> {
  const refusing = new Set<Major>()
  const demand = (passes: (major: Major) => boolean): void => {
    const fitting = narrowed(MAJORS, passes)
    for (const major of MAJORS) if (!fitting.includes(major)) refusing.add(major)
  }
  const visit = (body: Body, fieldsIn: FieldsIn): void => {
    const blocks = new Set(body.blocks.map(blockName))
    const isWritten = (name: string): boolean => blocks.has(name) || attributeOf(body, name) !== undefined
    demand((major) => fieldsIn(major) !== undefined)
    demand((major) => [...(fieldsIn(major) ?? [])].every(([name, {required}]) => !required || isWritten(name)))
    for (const name of [...body.attributes.map(({name}) => name), ...blocks]) {
      demand((major) => fieldsIn(major)?.get(name)?.settable === true)
    }
    for (const name of blocks) for (const inner of bodiesOf([body], name)) visit(inner, within(fieldsIn, name))
  }
  for (const {resources, files} of modules) {
    for (const {block, type} of [...resources.values()].filter(isAzurerm)) visit(block, fieldsOfType(type))
    for (const {root, steps} of files.flatMap(expressionsIn).flatMap(traversalsIn)) {
      const name = stepName(steps.slice(1).find(({kind}) => kind === 'attribute'))
      if (name && root.startsWith('azurerm_')) demand((major) => schemaOf(root, major)?.has(name) === true)
    }
  }
  return refusing
}
