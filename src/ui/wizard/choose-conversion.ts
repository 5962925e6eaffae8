import {convertIn} from '../../workflows/convert/convert.js'
import type {ConvertResult, ConvertSettings} from '../../workflows/convert/result.js'
import type {Root} from '../../workflows/root/root.js'
import {chooseBlocks} from './choose-blocks.js'
import {choosePrices} from './choose-prices.js'
import {chooseStyle} from './choose-style.js'

const QUESTIONS = {style: chooseStyle, prices: choosePrices, blocks: chooseBlocks}

/** Asks how to convert the root, and gives the conversion that those settings make. */
export async function chooseConversion(
  root: Root,
  ask = QUESTIONS,
): Promise<{convert: ConvertResult; settings: ConvertSettings}> {
  const styled = {accept: root.options.accept, ...(await ask.style(await root.config()))}
  const free = await convertIn(root, styled)

  const payment = await ask.prices(free, styled)
  const paid = {...styled, ...payment}
  const whole = payment ? await convertIn(root, paid) : free

  const settings = {...paid, ...(await ask.blocks(whole))}
  return {convert: (settings.only ?? settings.skip) ? await convertIn(root, settings) : whole, settings}
}
