// For CI: installs the pinned tools, and prints the folder that holds their binaries.
import {join} from 'node:path'

import {CONDA_PREFIX} from './find.js'
import {installPinned} from './install.js'

if (!installPinned()) process.exit(1)
console.log(join(CONDA_PREFIX, 'bin'))
