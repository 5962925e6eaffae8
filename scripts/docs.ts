// Rewrites the generated pages under docs/.
// usage: npm run docs
import {writeFileSync} from 'node:fs'

import {generatedPages} from './docs/pages.js'

for (const [path, text] of await generatedPages()) writeFileSync(path, text)
