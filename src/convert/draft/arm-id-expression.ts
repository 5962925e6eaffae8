import type {Expression} from '../../hcl/syntax.js'
import {joinArmId} from '../../model/arm-id.js'
import {template} from '../term/build.js'

export function armIdExpression(parent: Expression, armType: string, name: Expression): Expression {
  return template(parent, joinArmId('', armType, ''), name)
}
