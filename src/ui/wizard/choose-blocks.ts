import {allBlocks} from '../../report/data-sources.js'
import {counted} from '../../report/terminal.js'
import type {ConvertResult, ConvertSettings} from '../../workflows/convert/convert.js'
import {pickMany} from './pick-many.js'
import {pickOne} from './prompts.js'

/** Lets the user leave blocks out of a conversion. An association is not offered: it goes where its owner goes. */
export async function chooseBlocks(result: ConvertResult): Promise<Pick<ConvertSettings, 'only' | 'skip'>> {
  const {converted, stayed} = allBlocks(result)
  const blocks = converted.flatMap(({address, route}) => (route === 'fold' ? [] : address))
  if (blocks.length < 2) return {}
  const wantsAll = await pickOne('What should go to azapi?', [
    {
      name: `All that can: ${converted.length} of the code's ${counted(converted.length + stayed.length, 'azurerm block')}`,
      value: true,
    },
    {name: 'Let me choose', value: false},
  ])
  if (wantsAll) return {}
  const chosen = new Set(await pickMany('Which blocks?', blocks))
  const rest = blocks.filter((address) => !chosen.has(address))
  if (rest.length === 0) return {}
  return chosen.size < rest.length ? {only: [...chosen]} : {skip: rest}
}
