import type {PackedShape, Scalar} from '../../src/catalog/arm/definitions/format.js'

const VALUE = String.raw`(?<value>-?\w+(?:\.\w+)*)`
const UNSET = String.raw`(?:if|when) (?:omitted|not (?:specified|provided|set|present))`

/** A whole sentence that gives a default and no condition. */
const STATEMENTS = [
  String.raw`(?:${UNSET},? )?(?:the |its )?default(?: value| interpretation)?(?: is(?: set to)?|:| =) ${VALUE}(?: for this property)?`,
  String.raw`(?:${UNSET},? )?(?:it |this |this value )?defaults to ${VALUE}(?: ${UNSET})?`,
  String.raw`(?:(?:it|setting) is |it's )?${VALUE} by default`,
].map((pattern) => new RegExp(`^${pattern}$`, 'i'))

/** The default that a description gives, if it speaks of one only once and the value fits the property. */
export function statedDefault(description: string, {kind, words}: PackedShape): Scalar | undefined {
  const sentences = description
    .replaceAll(/<\/?code>|[*`'"](?!s )/g, '')
    .split(/\.(?:\s+|$)|(?:<br>)+/)
    .map((sentence) => sentence.replaceAll(/\s+/g, ' ').trim())
    .filter((sentence) => /default/i.test(sentence))
  if (sentences.length !== 1) return undefined
  const value = STATEMENTS.map((pattern) => pattern.exec(sentences[0] ?? '')?.groups?.value?.toLowerCase()).find(
    Boolean,
  )
  if (kind === 'boolean') return value === 'true' || value === 'false' ? value === 'true' : undefined
  if (kind === 'integer') return /^-?\d+$/.test(value ?? '') ? Number(value) : undefined
  return words?.find((word) => word.toLowerCase() === value)
}
