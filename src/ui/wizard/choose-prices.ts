import {flagsFor} from '../../convert/price/unpaid.js'
import type {Price} from '../../convert/stays.js'
import {reasonsText} from '../../report/convert.js'
import {counted} from '../../report/terminal.js'
import type {ConvertResult, ConvertSettings} from '../../workflows/convert/convert.js'
import {confirm, paint, say} from './prompts.js'

type Payment = Pick<ConvertSettings, 'accept' | 'allow'>

const QUESTIONS: Readonly<Record<Price, string>> = {
  rewrite: 'Allow that in the first apply',
  'safeguard-lost': 'Give up that safeguard',
}

/** Shows the blocks that have a price, and asks for each price. Undefined if none is paid, which Enter chooses. */
export async function choosePrices({stayed}: ConvertResult, given: Payment): Promise<Payment | undefined> {
  const agrees = async (price: Price): Promise<boolean> => {
    const blocks = stayed.filter(({prices}) => prices?.includes(price))
    if (blocks.length === 0) return false
    const heading = `${counted(blocks.length, 'block stays', 'blocks stay')} on azurerm, unless you agree to this:`
    say(`${paint('yellow', heading)}\n${reasonsText(blocks, paint)}`)
    return confirm(`${QUESTIONS[price]} (${flagsFor([price])})?`, false)
  }
  const allows = await agrees('rewrite')
  const accepts = await agrees('safeguard-lost')
  if (!allows && !accepts) return undefined
  return {
    allow: allows ? 'rewrite' : given.allow,
    accept: accepts ? [...(given.accept ?? []), 'safeguard-lost'] : given.accept,
  }
}
