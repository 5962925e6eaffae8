import {writeFileSync} from 'node:fs'
import {join} from 'node:path'

import {fixture} from '../../support/index.js'
import {recordPlans} from '../recorded-plans.js'
import {casesOf} from './cases.js'
import {tryOut} from './trial.js'

export default async function record(): Promise<void> {
  const folder = fixture('verify/differential')
  const {observations} = await tryOut(casesOf('recorded', [...Array(120).keys()]), (box) => recordPlans(box, folder))
  const lines = observations.map((each) => JSON.stringify(each))
  writeFileSync(join(folder, 'observations.json'), `[\n${lines.join(',\n')}\n]\n`)
}
