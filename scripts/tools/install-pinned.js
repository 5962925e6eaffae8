// For CI: installs the pinned tools, and prints the folders that hold their binaries, as for PATH.
import {delimiter} from 'node:path'

import {TOOL_FOLDERS} from './find.js'
import {installPinned} from './install.js'

if (!installPinned()) process.exit(1)
console.log(TOOL_FOLDERS.join(delimiter))
