import {spawnSync} from 'node:child_process'

import {AzshiftError} from '../model/diagnostic.js'

export interface GitCall {
  readonly input?: Buffer | string
  readonly env?: Readonly<Record<string, string>>
  /** Runs it again if Ctrl-C, which reaches git too, stops it. For a step that must follow the one before. */
  readonly insist?: boolean
}

interface GitRun {
  readonly ok: boolean
  readonly stdout: string
  readonly stderr: string
}

/** Runs git in one folder. Synchronous, like the writes that it goes with. */
export class Git {
  constructor(readonly dir: string) {}

  /** What git prints, less the last line end. Throws if it fails. */
  run(args: readonly string[], call?: GitCall): string {
    const {ok, stdout, stderr} = this.#spawn(args, call)
    if (ok) return stdout
    throw new AzshiftError({
      code: 'git-failed',
      message: `git ${args[0]} failed.`,
      remedy: stderr.trim(),
      place: {file: this.dir},
    })
  }

  /** What git prints, or undefined if it fails. */
  ask(args: readonly string[]): string | undefined {
    const {ok, stdout} = this.#spawn(args)
    return ok ? stdout : undefined
  }

  #spawn(args: readonly string[], {input, env, insist}: GitCall = {}): GitRun {
    const {status, signal, stdout, stderr, error} = spawnSync('git', ['--literal-pathspecs', ...args], {
      cwd: this.dir,
      env: {...process.env, ...env},
      input,
      encoding: 'utf8',
      maxBuffer: Infinity,
    })
    if (insist && signal === 'SIGINT') return this.#spawn(args, {input, env, insist})
    if ((error as NodeJS.ErrnoException | undefined)?.code === 'ENOENT') {
      throw new AzshiftError({
        code: 'git-missing',
        message: 'There is no git on PATH.',
        remedy: 'Install git, or leave out --branch.',
      })
    }
    return {ok: status === 0, stdout: (stdout ?? '').replace(/\n$/, ''), stderr: stderr || (error?.message ?? '')}
  }
}
