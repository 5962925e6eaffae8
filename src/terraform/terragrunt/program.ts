import {AzshiftError} from '../../model/diagnostic.js'
import {onPath} from '../binary.js'
import {type Environment, run, type Runner, type RunResult} from '../process.js'
import type {StandIn} from './stand-in.js'

/** The settings that could make Terragrunt write, bootstrap, or print otherwise. Others may be a team's own, for `get_env`. */
const OWN =
  /^(TG|TERRAGRUNT)_(ALL|BACKEND_\w+|CAS\w*|CONFIG|DEBUG|DEPENDENCY_\w+|DOWNLOAD(_DIR)?|FETCH_\w+|FILTER\w*|FIND_\w+|GRAPH\w*|INPUTS_DEBUG|JSON_\w+|LOG_\w+|OUT_DIR|PROVIDER_CACHE\w*|QUEUE_\w+|RENDER_\w+|REPORT_\w+|SOURCE(_UPDATE)?|TELEMETRY_\w+|TF_?PATH|WORKING_DIR)$/

export function terragruntOnPath(runner: Runner): string | undefined {
  return onPath('terragrunt', runner)[0]
}

export function terragruntMissing(file: string): AzshiftError {
  return new AzshiftError({
    code: 'terragrunt-missing',
    message: 'This is a Terragrunt unit, and there is no terragrunt on PATH.',
    remedy: 'Install Terragrunt 1.0 or later. azshift asks it for the code, the backend and the inputs.',
    place: {file},
  })
}

/** Runs Terragrunt with the stand-in for Terraform, and with a cache that is not the user's. */
export function runTerragrunt(
  runner: Runner,
  args: readonly string[],
  {cwd, cacheDir, standIn}: {cwd: string; cacheDir: string; standIn: StandIn},
): Promise<RunResult> {
  const path = terragruntOnPath(runner)
  if (path === undefined) throw terragruntMissing(cwd)
  const env: Environment = {
    ...Object.fromEntries(Object.entries(runner.env).filter(([name]) => !OWN.test(name))),
    ...standIn.env,
    TG_DOWNLOAD_DIR: cacheDir,
    TG_LOG_FORMAT: 'json',
    TG_NO_AUTO_PROVIDER_CACHE_DIR: 'true',
    TG_NO_COLOR: 'true',
    TG_NO_FILTERS_FILE: 'true',
    TG_NON_INTERACTIVE: 'true',
    TG_TF_PATH: standIn.path,
  }
  return run({...runner, env}, path, args, {cwd})
}

export interface LogEntry {
  readonly level: string
  readonly text: string
}

/** Its log, which may hold secrets. What a `run_cmd` printed lies between the entries, and is left out. */
export function logOf({stderr}: RunResult): LogEntry[] {
  return stderr.split('\n').flatMap((line) => {
    try {
      const {level, msg} = JSON.parse(line) as {level?: unknown; msg?: unknown}
      return typeof level === 'string' && typeof msg === 'string' ? [{level, text: msg}] : []
    } catch {
      return []
    }
  })
}

const MAX_LENGTH = 1200

/** Its errors, less the source lines and values that it quotes, and any password in an address. */
export function errorText(entries: readonly LogEntry[], scrub: (text: string) => string): string {
  const lines = scrub(entries.map(({text}) => text).join('\n'))
    .replaceAll(/(?<=:\/\/)[^/\s@]+@|(?<=[?&](sig|sshkey|token)=)[^&\s'"]+/g, '')
    .split('\n')
    .filter((line) => !/^\s*(\d+:.*|with .* as .*|[├│].*)?$/.test(line))
  return [...new Set(lines.map((line) => line.trim()))].join('\n').slice(0, MAX_LENGTH) || 'It gave no reason.'
}
