import {printExpression} from '../hcl/print.js'
import type {Expression} from '../hcl/syntax.js'
import {isJsonList, isJsonObject, type Json} from '../model/json/json.js'

/** A value as an HCL literal. Lines are not indented: `formatHcl` does that. */
export function printJson(json: Json): string {
  return printExpression(literal(json))
}

function literal(json: Json | undefined): Expression {
  if (isJsonList(json)) return {kind: 'tuple', items: json.map(literal)}
  if (!isJsonObject(json)) return {kind: 'literal', value: json ?? null}
  return {
    kind: 'object',
    items: Object.entries(json).map(([key, value]) => ({key: literal(key), value: literal(value)})),
  }
}
