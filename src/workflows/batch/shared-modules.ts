import {dirname} from 'node:path'

import {realPath} from '../../edits/target.js'
import {textIfAny} from '../../model/files/text-if-any.js'
import type {Member} from './member.js'
import {nameIn} from './selection.js'

/** Tells each root that was left behind which of its modules have gone to azapi, in this run or an earlier one. */
export function warnOfSharedModules(group: readonly Member[], base: string): void {
  const isLeftBehind = ({isStopped, outcome}: Member): boolean => isStopped || outcome === 'unsafe'
  const behind = group.filter(isLeftBehind)
  const ahead = group.filter((member) => !isLeftBehind(member))
  if (behind.length === 0) return
  const converted = new Set(ahead.flatMap(({edits}) => edits.map(({path}) => realPath(path))))
  for (const file of new Set(ahead.flatMap(({root}) => root.files))) {
    if (textIfAny(file)?.includes('resource "azapi_')) converted.add(file)
  }
  for (const member of behind) {
    const modules = new Set(
      member.root.files.flatMap((file) => (converted.has(file) ? nameIn(base, dirname(file)) : [])),
    )
    if (modules.size === 0) continue
    const message = `This root is unedited, but it uses ${[...modules].join(', ')}, which is converted for other roots.`
    const remedy = 'Do not apply it until it is migrated too: mend it, and run the batch again.'
    member.note([{severity: 'error', code: 'shared-module-converted', message, remedy}])
  }
}
