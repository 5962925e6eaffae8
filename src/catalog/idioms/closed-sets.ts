import type {Json} from '../../model/json/json.js'

/** A set argument whose elements all come from a short list. */
export interface ClosedSet {
  /** What one element is called. */
  readonly noun: string
  readonly elements: readonly Json[]
}

const words = (noun: string, text: string): ClosedSet => ({noun, elements: text.split(/\s+/)})
const numbers = (noun: string, first: number, last: number): ClosedSet => ({
  noun,
  elements: Array.from({length: last - first + 1}, (_, at) => first + at),
})

const DAYS_OF_MONTH = numbers('day', 1, 31)

/** By the argument's name, which means the same in every type. An element that is missing here is still sent, last. */
export const CLOSED_SETS: Readonly<Record<string, ClosedSet>> = {
  days: DAYS_OF_MONTH,
  hours: numbers('hour', 0, 23),
  monthdays: DAYS_OF_MONTH,
  months: words('month', 'January February March April May June July August September October November December'),
  service_endpoints: words(
    'service_endpoint',
    `Microsoft.AzureActiveDirectory Microsoft.AzureCosmosDB Microsoft.CognitiveServices Microsoft.ContainerRegistry
    Microsoft.EventHub Microsoft.KeyVault Microsoft.ServiceBus Microsoft.Sql Microsoft.Storage Microsoft.Storage.Global
    Microsoft.Web`,
  ),
  weekdays: words('weekday', 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'),
  weeks: words('week', 'First Second Third Fourth Last'),
  zones: words('zone', '1 2 3'),
}
