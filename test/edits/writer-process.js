// Writes edits in a process of its own, which sends itself a signal at the chosen write.
import {interceptWrites} from './intercept-writes.js'

const {module, root, edits, signal, nth, unprivileged} = JSON.parse(process.argv[2])
const {writeEdits} = await import(module)

// Permissions do not bind root.
if (unprivileged && process.getuid() === 0) process.setuid(65534)
interceptWrites(nth, () => process.kill(process.pid, signal))
await writeEdits(root, edits).catch((error) => console.log(error.message))
