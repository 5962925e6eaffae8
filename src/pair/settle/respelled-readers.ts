import {toJson} from '../../config/evaluate/value.js'
import {printExpression} from '../../hcl/print.js'
import {placeIn} from '../../hcl/source-text.js'
import type {Attribute, Body} from '../../hcl/syntax.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import {textsIn} from '../../model/json/json.js'
import {quoteHcl} from '../../model/text/hcl-string.js'
import {respelled} from '../../route/arm-identity.js'
import type {Link} from '../match/links.js'
import {AZAPI_RESOURCE, type Holding, stateAddress} from '../survey/holding.js'
import type {Context} from './context.js'

interface Respelling {
  readonly owner: string
  readonly was: string
  readonly now: string
}

/**
 * azurerm parses the ids that it is given by their letter case. So a block that stays on azurerm refuses, or plans to
 * change, an id that an import has respelled.
 */
export function respelledReaders(context: Context, links: readonly Link[]): Diagnostic[] {
  const readers = [...context.survey.staying.values()].filter(({address}) => address.type.startsWith('azurerm_'))
  if (readers.length === 0) return []
  const respellings = new Map(
    links.flatMap(({holding: {armId}, child, target}): [string, Respelling][] => {
      if (!armId || child || target.address.type !== AZAPI_RESOURCE || !target.armType) return []
      const now = respelled(armId, target.armType).text
      return now === armId.text ? [] : [[now, {owner: target.text, was: armId.text, now}]]
    }),
  )
  if (respellings.size === 0) return []
  return readers.flatMap((reader) => warningsFor(reader, respellings, context))
}

function warningsFor(reader: Holding, respellings: ReadonlyMap<string, Respelling>, {survey}: Context): Diagnostic[] {
  const instance = survey.evaluation.instanceAt(reader.address)
  if (!instance) return []
  const {block, file, place} = instance.declaration
  return attributesIn(block).flatMap(({name, value, span}): Diagnostic[] => {
    const given = toJson(instance.evaluate(value))
    const respelling = textsIn(given)
      .map((text) => respellings.get(text))
      .find(Boolean)
    if (!respelling) return []
    const [now, was] = differingParts(respelling)
    const id = typeof given === 'string' ? printExpression(value) : 'ID'
    return [
      {
        severity: 'warning',
        code: 'id-respelled',
        message: `Its ${name} reads the id of ${respelling.owner}, whose import spells ${was} as ${now}. azurerm minds the case, and may refuse that id or plan a change.`,
        remedy: `Give it the old spelling:\n  replace(${id}, ${quoteHcl(now)}, ${quoteHcl(was)})\nOr spell the type of ${respelling.owner} as the state does, and run generate again.`,
        address: stateAddress(reader),
        place: file.syntax === 'native' ? placeIn(file, span.start) : place,
      },
    ]
  })
}

const attributesIn = ({attributes, blocks}: Body): Attribute[] => [...attributes, ...blocks.flatMap(attributesIn)]

/** With the segment before them, and no slash at either end, which would make `replace` read a pattern. */
function differingParts({now, was}: Respelling): [now: string, was: string] {
  const [fresh = [], old = []] = [now, was].map((id) => id.split('/'))
  const differs = (segment: string, at: number): boolean => segment !== old[at]
  const part = (segments: string[]): string =>
    segments.slice(fresh.findIndex(differs) - 1, fresh.findLastIndex(differs) + 1).join('/')
  return [part(fresh), part(old)]
}
