export type TextEncoding = 'utf-8' | 'utf-16le' | 'utf-16be'

/** The encoding that a byte order mark names. Windows PowerShell writes UTF-16 when it redirects output. */
export function encodingOf(bytes: Uint8Array): TextEncoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  return 'utf-8'
}

/** A file's text, less its byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes)
}
