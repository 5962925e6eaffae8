import {isFold} from '../../../catalog/entry.js'
import {ignoredPaths} from '../../../config/meta-arguments.js'
import {addressOfBlock, argumentOf, withArgument} from '../../draft/block.js'
import {mapReplacements, withOwnBlock} from '../../draft/draft.js'
import type {PlanLine} from '../../price/first-plan.js'
import type {Pass} from '../../run.js'
import {reference, sameText} from '../../term/build.js'
import {type NewUnmet, noted} from './notes.js'
import {whyNoWrite} from './scope.js'

const TAGS = reference('var', 'tags')
const WOULD_RETAG = 'It does not take var.tags today, and with those its live tags would change.'

/** TFFR9. The plain style turns `{}` into null, which saves a write. */
export const passTagsAsGiven: Pass = (draft, run) => {
  const unmet: NewUnmet[] = []
  const planLines: PlanLine[] = []
  const result = mapReplacements(draft, (replacement) =>
    withOwnBlock(replacement, (own) => {
      const {entry, fields} = replacement.conversion.candidate
      const address = addressOfBlock(own)
      const [given, drafted] = [replacement.written, own].map((block) => argumentOf(block, 'tags'))
      const takesTags = drafted !== undefined || (!given && fields.has('tags') && argumentOf(own, 'location'))
      if (isFold(entry) || !takesTags || (drafted && sameText(drafted, TAGS))) return own
      const reason = given && sameText(run.scope.definitionOf(given), TAGS) ? whyNoWrite(own, draft, run) : WOULD_RETAG
      if (reason) {
        unmet.push({rule: 'TFFR9', address, reason})
        return own
      }
      if (!ignoredPaths(own).some((path) => path.length <= 1 && (path[0] ?? 'tags') === 'tags')) {
        planLines.push({address, action: 'update', writes: true, purpose: 'if `tags` is `{}`', isUncertain: true})
      }
      return withArgument(own, 'tags', TAGS)
    }),
  )
  return noted(result, {unmet, planLines})
}
