// npm run recordings -- FOLDER...: derives Azure's behaviour from checkouts of recorded traffic. docs/recordings.md says how.
import {writeFileSync} from 'node:fs'

import {RECORDED_FACTS} from '../src/catalog/arm/recorded.js'
import {RECORDED_FILE} from '../src/emulator/recorded.js'
import {packageFile} from '../src/model/files/package-file.js'
import {behavioursIn} from './recordings/behaviour.js'
import {emulatorFacts} from './recordings/emulator-facts.js'
import {factsFile} from './recordings/facts-file.js'
import {productFacts} from './recordings/product-facts.js'
import {readExchanges} from './recordings/read.js'

const exchanges = readExchanges(process.argv.slice(2))
const types = behavioursIn(exchanges)
const answers = types.map((type) => [type.type, emulatorFacts(type)] as const)
writeFileSync(RECORDED_FILE, factsFile(answers.filter(([, facts]) => Object.keys(facts).length > 0)))
writeFileSync(packageFile(RECORDED_FACTS), factsFile(types.map((type) => [type.type, productFacts(type)])))

const properties = types.flatMap((type) => type.properties)
const count = (test: (property: (typeof properties)[number]) => unknown) => properties.filter(test).length
console.log(`${exchanges.length} writes of ${types.length} types show ${properties.length} properties.`)
console.table({
  'filled in with a default': count(({fills}) => fills.length),
  'of those, by SKU or kind': count(({fills}) => fills.some(({only}) => only)),
  "filled in with a value of Azure's choice": count(({isChosen}) => isChosen),
  'kept by a PUT that omits it': count(({survives}) => survives),
  'lost by such a PUT': count(({survives}) => survives === false),
  'never returned': count(({isNeverReturned}) => isNeverReturned),
  respelled: count(({respellings}) => respellings.length),
  reordered: count(({order}) => order),
  padded: count(({padding}) => padding.length),
})
