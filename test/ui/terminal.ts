import {type ChildProcessWithoutNullStreams, spawn} from 'node:child_process'
import {EventEmitter, once} from 'node:events'
import {stripVTControlCharacters} from 'node:util'

import {CLI, type Sandbox} from '../support/index.js'

export const KEYS = {enter: '\r', down: '\u001B[B', tab: '\t', space: ' ', backspace: '\u007F', ctrlC: '\u0003'}

const IN_PTY = 'import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))'
const AT_80_COLUMNS = 'stty cols 80 rows 40; exec "$@"'

// A question that the test does not expect would wait for ever. The failure must show the screen.
const LONGEST_SILENCE = 300_000

/** azshift on a real pseudo-terminal, which Python provides. */
export class Terminal {
  /** All that was printed, with its escape codes. */
  raw = ''
  readonly exitCode: Promise<number | null>
  readonly #child: ChildProcessWithoutNullStreams
  readonly #news = new EventEmitter()
  #seen = 0
  #hasEnded = false

  constructor(box: Sandbox, args: readonly string[] = [], env: Readonly<Record<string, string>> = {}) {
    const command = ['sh', '-c', AT_80_COLUMNS, 'sh', process.execPath, CLI, ...args]
    this.#child = spawn('python3', ['-c', IN_PTY, ...command], {
      cwd: box.root,
      env: {...box.env, TERM: 'xterm-256color', ...env},
    })
    for (const stream of [this.#child.stdout, this.#child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        this.raw += text
        this.#news.emit('change')
      })
    }
    this.exitCode = once(this.#child, 'close')
      .then(([code]) => code)
      .finally(() => {
        this.#hasEnded = true
        this.#news.emit('change')
      })
  }

  get text(): string {
    return stripVTControlCharacters(this.raw).replaceAll('\r', '')
  }

  /** Waits for text that comes after whatever was last waited for. */
  async sees(text: string): Promise<void> {
    while (!this.text.includes(text, this.#seen)) {
      if (this.#hasEnded) throw new Error(`azshift ended without "${text}":\n${this.text.slice(-3000)}`)
      await once(this.#news, 'change', {signal: AbortSignal.timeout(LONGEST_SILENCE)}).catch(() => {
        throw new Error(`azshift fell silent without "${text}":\n${this.text.slice(-3000)}`)
      })
    }
    this.#seen = this.text.indexOf(text, this.#seen) + text.length
  }

  async answer(question: string, ...keys: string[]): Promise<void> {
    await this.sees(question)
    this.#child.stdin.write(keys.join(''))
  }

  /** Says no to the details, which are offered only when they do not fit on the screen, and answers for the diff. */
  async answersForDiff(key: 'n' | 'y'): Promise<void> {
    await this.sees('in a pager)?')
    if (!this.text.includes('Read the diff')) {
      await this.answer('', 'n', KEYS.enter)
      await this.sees('Read the diff')
    }
    await this.answer('', key, KEYS.enter)
  }

  declinesToRead(): Promise<void> {
    return this.answersForDiff('n')
  }

  close(): void {
    this.#child.kill()
  }
}

export async function withTerminal<T>(terminal: Terminal, work: (terminal: Terminal) => Promise<T>): Promise<T> {
  try {
    return await work(terminal)
  } finally {
    terminal.close()
  }
}
