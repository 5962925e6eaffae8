import {groupBy} from '../../model/collections/multimap.js'
import {blockKey, type MajorDifference} from './differences.js'
import type {AzurermVersion} from './version.js'

/** Longer code tells a reader less than the path does. */
const LONGEST_VALUE = 80

/** Such as `azurerm 4, from the lock file (4.74.0)`. */
export function versionText({major, source, version, constraint}: AzurermVersion): string {
  const reasons = {
    'lock-file': `from the lock file${version ? ` (${version})` : ''}`,
    state: 'from the attributes in the state',
    constraint: `from the version constraint (${constraint})`,
    code: 'the newest that has all of the arguments in the code',
    default: 'the newest, since no lock file, state or constraint names one',
  }
  return `azurerm ${major}, ${reasons[source]}`
}

/** One sentence for each difference, with the majors that agree named together. `quote` marks code. */
export function differenceTexts(differences: readonly MajorDifference[], quote = (code: string) => code): string[] {
  const alike = groupBy(differences, (one) => JSON.stringify([blockKey(one), one.path, one.written, one.other]))
  return [...alike.values()].flatMap((group) => {
    const majors = `azurerm ${[...new Set(group.map(({major}) => major))].join(' and ')}`
    return group.slice(0, 1).map(({path, written, other}) => {
      if (path === '') return `It would not convert under ${majors}. ${other}`
      if ([written, other].some((value = '') => value.length > LONGEST_VALUE)) {
        return `${quote(path)} is built in another way under ${majors}.`
      }
      const shown = (value: string | undefined): string => (value === undefined ? 'not sent' : quote(value))
      return `${quote(path)} is ${shown(written)}; under ${majors} it is ${shown(other)}.`
    })
  })
}
