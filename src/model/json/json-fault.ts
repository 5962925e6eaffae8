import {type ParseError, printParseErrorCode, visit} from 'jsonc-parser'

export interface JsonFault {
  readonly offset: number
  /** Such as `comma expected`. It quotes none of the text. */
  readonly problem: string
}

/** The first syntax error. Slow, so it runs only once JSON.parse has failed. */
export function findJsonFault(text: string): JsonFault | undefined {
  let first: Omit<ParseError, 'length'> | undefined
  visit(text, {onError: (error, offset) => (first ??= {error, offset})}, {disallowComments: true})
  if (!first) return undefined
  return {
    offset: first.offset,
    problem: printParseErrorCode(first.error)
      .replaceAll(/\B[A-Z]/g, ' $&')
      .toLowerCase(),
  }
}
