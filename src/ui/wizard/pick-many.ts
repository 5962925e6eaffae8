import {createPrompt, isEnterKey, useKeypress, useMemo, usePagination, usePrefix, useState} from '@inquirer/core'

import {printable} from '../../report/terminal.js'
import {isFound, output, paint} from './prompts.js'

interface Question {
  readonly message: string
  readonly names: readonly string[]
}

const PAGE = 12
const STEPS: Readonly<Record<string, number>> = {up: -1, down: 1, pageup: -PAGE, pagedown: PAGE}

/** inquirer has a list with marks and a list with a search, but none with both. */
const markedList = createPrompt<string[], Question>(({message, names}, done) => {
  const [status, setStatus] = useState<'done' | 'idle'>('idle')
  const [search, setSearch] = useState('')
  const [active, setActive] = useState(0)
  const [marked, setMarked] = useState<ReadonlySet<string>>(new Set(names))
  const shown = useMemo(() => names.filter((name) => isFound(name, search)), [search])

  useKeypress((key, line) => {
    const step = STEPS[key.name]
    if (isEnterKey(key) && marked.size > 0) {
      setStatus('done')
      return done(names.filter((name) => marked.has(name)))
    }
    if (key.name === 'space') {
      setMarked(toggled(marked, shown.slice(active, active + 1)))
    } else if (key.name === 'tab') {
      setMarked(toggled(marked, shown))
    } else if (step) {
      setActive(Math.max(0, Math.min(active + step, shown.length - 1)))
    } else if (!isEnterKey(key)) {
      setSearch(line.line)
      return setActive(0)
    }
    // The key was a command, and is no part of the search.
    line.clearLine(0)
    line.write(search)
  })

  const prefix = usePrefix({status})
  const page = usePagination({
    items: shown,
    active,
    pageSize: PAGE,
    loop: false,
    renderItem({item, isActive}) {
      const row = `${isActive ? '>' : ' '} [${marked.has(item) ? 'x' : ' '}] ${printable(item)}`
      return isActive ? paint('cyan', row) : row
    },
  })
  const tally = `${marked.size} of ${names.length} marked`
  if (status === 'done') return `${prefix} ${paint('bold', message)} ${paint('cyan', tally)}`
  const keys = `${tally}. Space: this one. Tab: all ${shown.length} found. Enter: go on.`
  const help = marked.size > 0 ? keys : keys.replace('Enter: go on', 'Mark one to go on')
  return [
    `${prefix} ${paint('bold', message)} Type to search: ${search}`,
    `${page || '  Nothing matches.'}\n${paint('dim', help)}`,
  ]
})

function toggled(marked: ReadonlySet<string>, names: readonly string[]): Set<string> {
  const next = new Set(marked)
  const clears = names.every((name) => marked.has(name))
  for (const name of names) next[clears ? 'delete' : 'add'](name)
  return next
}

/** At least one of the names. All are marked at first. */
export function pickMany(message: string, names: readonly string[]): Promise<string[]> {
  return markedList({message, names}, {output})
}
