import {existsSync} from 'node:fs'

import {checkBranch} from '../../edits/commit.js'
import {AzshiftError} from '../../model/diagnostic.js'
import {counted} from '../../report/terminal.js'
import {GRADE_MEANINGS} from '../../report/verdict-wording.js'
import {ACCEPT_FILE} from '../../verify/accept/acceptance.js'
import {isHeldAgainst, type Verdict, worstGrade} from '../../verify/verdict.js'
import type {DeliveryOptions} from '../../workflows/deliver.js'
import {askText, confirm, pickOne} from './prompts.js'

export type Overruling = 'accept' | 'allow' | 'force' | undefined

export function chooseOverruling({resources, findings, toAccept}: Verdict): Promise<Overruling> {
  const grade = worstGrade(resources.filter(isHeldAgainst))
  const isAllowable = findings.length === 0 && grade !== 'destructive'
  // A destruction is not accepted at one stroke with the rest.
  const isAcceptable = toAccept.length > 0 && grade !== 'destructive'
  return pickOne<Overruling>('The plan did not pass. What now?', [
    {name: 'Leave the code as it is', value: undefined},
    ...(isAllowable
      ? [{name: `Allow a plan that ${GRADE_MEANINGS[grade]} (--allow ${grade})`, value: 'allow' as const}]
      : []),
    ...(isAcceptable
      ? [
          {
            name: `Accept just the ${counted(toAccept.length, 'item')} in the details, in ${ACCEPT_FILE}`,
            value: 'accept' as const,
          },
        ]
      : []),
    {name: 'Write the edits anyway, to fix them by hand (--force)', value: 'force'},
  ])
}

/** Undefined is to write nothing. */
export async function chooseDelivery(dir: string, mayCommit: boolean): Promise<DeliveryOptions | undefined> {
  const {name, obstacle} = freeBranch(dir)
  const commit = {name: 'Commit them on a new branch', value: 'commit', disabled: obstacle && `(${obstacle})`}
  const way = await pickOne('What should become of the edits?', [
    ...(mayCommit ? [commit] : []),
    {name: 'Write them, and commit nothing', value: 'write'},
    {name: 'Discard them', value: 'nothing'},
  ])
  if (way !== 'commit') return way === 'write' ? {} : undefined
  return {branch: await askText('Branch name:', name, (branch) => checkBranch(dir, branch))}
}

export async function chooseReport(check: (path: string) => Promise<void>): Promise<string | undefined> {
  if (!(await confirm('Write a report, as the body of a pull request?'))) return undefined
  const preset = firstFree((suffix) => `azshift-report${suffix}.md`, existsSync)
  return askText('Report file:', preset, (path) => {
    if (existsSync(path)) throw new Error('That exists already. Choose another name.')
    return check(path)
  })
}

const OBSTACLES: Readonly<Record<string, string>> = {
  'no-repository': 'not in a git repository',
  'no-commit': 'the repository has no commit yet',
  'no-identity': 'git has no user.name and user.email',
}

function freeBranch(dir: string): {name: string; obstacle: string | undefined} {
  const refusalOf = (branch: string): string | undefined => {
    try {
      return void checkBranch(dir, branch)
    } catch (error) {
      if (error instanceof AzshiftError) return error.diagnostics[0]?.code
      throw error
    }
  }
  const name = firstFree(
    (suffix) => `azapi-migration${suffix}`,
    (branch) => refusalOf(branch) === 'branch-exists',
  )
  const code = refusalOf(name)
  return {name, obstacle: code && (OBSTACLES[code] ?? 'git is busy, or is not installed')}
}

function firstFree(nameWith: (suffix: string) => string, isTaken: (name: string) => boolean): string {
  let name = nameWith('')
  for (let number = 2; isTaken(name); number++) name = nameWith(`-${number}`)
  return name
}
