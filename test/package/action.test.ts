import {mkdirSync, readFileSync, renameSync, symlinkSync} from 'node:fs'
import {dirname, join} from 'node:path'

import {expect} from 'chai'
import {parse} from 'yaml'

import {CLI, fixture, PROJECT, withSandbox, writeFiles} from '../support/index.js'

const {run: script} = parse(readFileSync(join(PROJECT, 'action.yml'), 'utf8')).runs.steps.at(-1)

/** Runs the action's last step as GitHub's runner does. */
function act(command: string, args: string) {
  return withSandbox({from: fixture('verify/traps'), providers: []}, async (box) => {
    const [summary, output, entry] = ['summary', 'output', 'action/bin/run.js'].map((name) => join(box.dir, name))
    writeFiles(box.dir, {summary: '', output: ''})
    mkdirSync(dirname(entry), {recursive: true})
    symlinkSync(CLI, entry)
    renameSync(box.path('plans'), box.path('$(saved) plans'))
    const env = {
      COMMAND: command,
      ARGUMENTS: args,
      GITHUB_ACTION_PATH: join(box.dir, 'action'),
      GITHUB_OUTPUT: output,
      GITHUB_STEP_SUMMARY: summary,
      RUNNER_TEMP: box.dir,
    }
    const run = await box.run('bash', ['--noprofile', '--norc', '-eo', 'pipefail', '-c', script], {env})
    return {...run, summary: readFileSync(summary, 'utf8'), output: readFileSync(output, 'utf8')}
  })
}

describe('the GitHub Action', () => {
  it('puts a failing verdict in the summary, and fails with its exit code', async () => {
    const {exitCode, summary, output} = await act('verify', "--plan\r\n'$(saved) plans/plan.json'\r\n")
    expect(exitCode).to.equal(3)
    expect(summary).to.match(/^#+ .*do not merge/)
    expect(output).to.match(/^exit-code=3\nreport=.*report\.md\n$/)
  })

  it('says in the summary that a run ended with no report', async () => {
    const {exitCode, summary} = await act('verify', '--plan missing.json')
    expect(exitCode).to.equal(1)
    expect(summary).to.include('exit code 1 and no report')
  })

  it('runs nothing for another command, or for a quote that is left open', async () => {
    for (const [command, args] of [
      ['migrate', ''],
      ['verify', "--var 'name=value"],
    ]) {
      const {exitCode, output} = await act(command, args)
      expect(exitCode).to.be.above(0)
      expect(output).to.equal('')
    }
  })
})
