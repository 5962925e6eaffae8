/** A file's text, in the encoding that its byte order mark names. Windows PowerShell redirects output as UTF-16. */
export {legacyHookDecode as decodeText} from '@exodus/bytes/encoding-lite.js'
