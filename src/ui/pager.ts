import {execa} from 'execa'

/** As git sets it: leave at once if the text fits, keep its colours, and leave it on the screen. */
const LESS = 'FRX'

/** Shows text in the user's pager. Where there is none, or it fails, the text is printed. */
export async function page(text: string, env: NodeJS.ProcessEnv = process.env): Promise<void> {
  const own = env.PAGER?.trim()
  // Ctrl-C reaches both. It is meant for the pager, which would otherwise be left holding the terminal.
  const ignore = (): void => undefined
  process.on('SIGINT', ignore)
  try {
    for (const pager of own ? [own] : ['less', 'more']) {
      const options = {shell: Boolean(own), input: `${text}\n`, env: {LESS, ...env}, reject: false} as const
      const {exitCode, isTerminated} = await execa(pager, {...options, stdout: 2, stderr: 2})
      if (exitCode === 0 || isTerminated) return
    }
    process.stderr.write(`${text}\n`)
  } finally {
    process.off('SIGINT', ignore)
  }
}
