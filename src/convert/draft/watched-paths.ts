import {type ResourceEntry, type WatchedPath, watchedPathsIn, type Watches} from '../../catalog/entry.js'
import {constantOf, isLiteral} from '../term/build.js'
import type {BlockContent} from './azapi-block.js'
import type {Conversion} from './conversion.js'
import {writtenWhile} from './forced-write.js'
import {watching, WHY_WATCHED} from './watched-values.js'

/**
 * The content, set to watch what azapi cannot compare. A path that has a lookup of the entry's is tested here. The others
 * are left to the block's lookup of itself.
 */
export function withWatches(
  content: BlockContent,
  watches: Watches,
  label: string,
  {specializer}: Conversion<ResourceEntry>,
): BlockContent {
  const applies = ({path, keys, when}: WatchedPath): boolean =>
    !isIgnored(path, content.ignoreChanges, keys !== undefined) && !(when && isLiteral(specializer.aside(when), false))
  const paths = watchedPathsIn(watches).filter(applies)
  content.current?.deepMaps.push(...[watches.deepMaps ?? []].flat().filter(applies))
  content.current?.watched.push(...paths.filter(({answer}) => !answer))

  const item = content.arguments.find(({key}) => constantOf(key) === 'body')
  if (!item) return content
  const {body, tests} = watching(
    item.value,
    paths.filter(({answer}) => answer),
    {
      answer: ([path]) => specializer.aside(path?.answer ?? 'null'),
      label,
      repeats: content.repetition.kind !== 'single',
    },
  )
  if (tests.length === 0) return content
  const comments = {...item.comments, above: [...(item.comments?.above ?? []), WHY_WATCHED]}
  const tested = {...item, value: writtenWhile(tests, body), comments}
  return {...content, arguments: content.arguments.map((one) => (one === item ? tested : one))}
}

/** Where keys are counted, an ignored part takes only its own keys out of the count. */
function isIgnored(pathInBody: string, ignoreChanges: readonly string[], countsKeys: boolean): boolean {
  const own = `body.${pathInBody}`
  return ignoreChanges.some((path) => own.startsWith(path) || (!countsKeys && path.startsWith(own)))
}
