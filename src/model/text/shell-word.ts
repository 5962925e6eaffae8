/** One word of a command that is printed for a POSIX shell, quoted if it has to be. */
export function shellWord(word: string): string {
  return /^[\w./=:,@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`
}
