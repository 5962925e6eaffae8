import {AzshiftError} from '../../model/diagnostic.js'
import {conversionDetails, conversionSummary} from '../../report/convert.js'
import {rehearseText} from '../../report/rehearse/text.js'
import {hasConsumers} from '../../workflows/convert/consumers.js'
import {CONVERSION_MESSAGE, convert, type ConvertResult, type ConvertSettings} from '../../workflows/convert/convert.js'
import {deliver} from '../../workflows/deliver.js'
import type {RootOptions} from '../../workflows/root/options.js'
import {withRoot} from '../../workflows/root/root.js'
import {chooseDelivery} from './choose-delivery.js'
import {looksVerified} from './choose-style.js'
import {offerDiff, showSummary} from './offer-reading.js'
import {offerRehearsal} from './offer-rehearsal.js'
import {paint, pickOne, say} from './prompts.js'

/** A module has no plan to grade, so the wizard offers a rehearsal, and converts it. */
export interface GuidedModule {
  readonly converted: ConvertResult
}

function isVerifiedModule(options: RootOptions): Promise<boolean> {
  return withRoot(options, async (root) => {
    const tree = await root.config()
    const mayBeOne = looksVerified(tree.root.module) && hasConsumers({root, tree, state: undefined})
    return mayBeOne && (await root.stateIfAny()) === undefined
  }).catch((error: unknown) => {
    // If the user chooses this folder, its fault is reported then.
    if (error instanceof AzshiftError) return false
    throw error
  })
}

/** Undefined unless the folder is an Azure Verified Module that the user wants converted. Text if nothing is written. */
export async function guideModule(options: RootOptions): Promise<GuidedModule | string | undefined> {
  if (!(await isVerifiedModule(options))) return undefined
  const style = await pickOne<ConvertSettings['style']>('This looks like an Azure Verified Module. What now?', [
    {name: 'Convert it as the AVM specification asks (convert --style avm)', value: 'avm'},
    {name: 'Convert it with the fewest changes to its interface (convert)', value: 'plain'},
    {name: 'Migrate a root under this folder', value: undefined},
  ])
  if (!style) return undefined

  const rehearsal = await offerRehearsal({...options, style})
  if (rehearsal) say(`${rehearseText(rehearsal.rehearsed, paint)}\n`)

  const {dir} = options
  const result = await convert({...options, style, dryRun: true})
  await showSummary(conversionSummary(result, paint), conversionDetails(result, paint), false)
  if (result.edits.length === 0) return 'The code is as it was.'
  await offerDiff(dir, result.edits)
  const delivery = await chooseDelivery(dir, true)
  if (!delivery) return 'The code is as it was.'
  return {converted: {...result, diff: undefined, ...(await deliver(dir, result.edits, delivery, CONVERSION_MESSAGE))}}
}
