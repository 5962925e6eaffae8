import {textAt} from '../document.js'
import type {EmulatedService, Resource} from '../service.js'

/** By Microsoft's definitions, a budget with no end lasts ten years. */
function endOf(budget: Resource) {
  const start = textAt(budget, 'properties.timePeriod.startDate') ?? ''
  return {properties: {timePeriod: {endDate: start.replace(/^\d+/, (year) => String(Number(year) + 10))}}}
}

export default {
  types: {'Microsoft.Consumption/budgets': {defaults: endOf}},
} satisfies EmulatedService
