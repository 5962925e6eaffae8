import {FOLDER, openEstate} from './later-edits.js'
import {recordPlans} from './recorded-plans.js'

export default async function record(): Promise<void> {
  const box = await openEstate()
  await recordPlans(box, FOLDER).finally(() => box.close())
}
