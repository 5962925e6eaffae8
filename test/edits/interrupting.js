// Loaded before azshift: presses Ctrl-C as the first edit is put in place.
import fs from 'node:fs'
import {syncBuiltinESMExports} from 'node:module'

const {renameSync} = fs
fs.renameSync = (from, to) => {
  if (String(to).endsWith('main.tf')) process.kill(process.pid, 'SIGINT')
  renameSync(from, to)
}
syncBuiltinESMExports()
