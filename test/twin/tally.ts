// Sorts the verdicts' findings into faults and allowed differences, and words the result.
import {type Allowance, allowanceFor} from './allowed.js'
import {countOf, tableOf} from './compared.js'
import {describeFindings} from './report.js'
import type {Finding, Verdict} from './twin.js'

export class Tally {
  private readonly verdicts: Verdict[] = []
  private readonly faults = new Map<string, Finding[]>()
  private readonly uses = new Map<Allowance, number>()

  /** By each type of the catalogue, less `azurerm_`, the allowances that may cover it. */
  constructor(private readonly allowances: ReadonlyMap<string, readonly Allowance[]>) {}

  get failed(): string[] {
    return [...this.faults].flatMap(([name, faults]) => (faults.length > 0 ? [name] : [])).sort()
  }

  /** Returns the findings that no allowance covers. */
  add(verdict: Verdict): Finding[] {
    const {name} = verdict.fixture
    const faults = verdict.findings.filter((finding) => {
      const allowance = allowanceFor(name, finding, this.allowances.get(name) ?? [])
      if (allowance) this.uses.set(allowance, (this.uses.get(allowance) ?? 0) + 1)
      return !allowance
    })
    this.verdicts.push(verdict)
    this.faults.set(name, faults)
    return faults
  }

  describe({fixture: {name}, stayed, gaps, compared, trials}: Verdict): string {
    const faults = this.faults.get(name) ?? []
    const word = faults.length > 0 ? 'FAIL' : trials > 0 ? 'ok  ' : 'none'
    const lines = [
      ...[...stayed].map((reason) => `beside it stays: ${reason}`),
      ...gaps.map((gap) => `gap: ${gap}`),
      ...describeFindings(faults),
    ]
    const head = `${word} ${name}: ${countOf(compared)} edits compared, ${countOf(compared.filter(({isApplied}) => isApplied))} of them applied`
    return [head, ...lines.map((line) => `  ${line}`)].join('\n')
  }

  /** Those that matched nothing, though every type that they are for was run. */
  idle(): Allowance[] {
    const notRun = [...this.allowances].filter(([name]) => !this.faults.has(name))
    const mayMatchLater = (allowance: Allowance) =>
      notRun.some(([name, own]) => own.includes(allowance) && (allowance.types?.includes(name) ?? true))
    return [...new Set([...this.allowances.values()].flat())].filter(
      (one) => !this.uses.has(one) && !mayMatchLater(one),
    )
  }

  summary(): string {
    const {failed, verdicts} = this
    const total = (count: (verdict: Verdict) => number) => verdicts.reduce((sum, verdict) => sum + count(verdict), 0)
    const namesOf = (test: (verdict: Verdict) => boolean) =>
      verdicts.flatMap((verdict) =>
        test(verdict) && !failed.includes(verdict.fixture.name) ? [verdict.fixture.name] : [],
      )
    const untried = namesOf(({trials}) => trials === 0)
    const partial = namesOf(({trials, findings}) => trials > 0 && findings.some(({aspect}) => aspect === 'stays'))
    const listed = (names: string[], what: string) =>
      names.length > 0 ? [`${names.length} ${what}: ${names.sort().join(' ')}`] : []
    const edits = total(({compared}) => countOf(compared))
    const applied = total(({compared}) => countOf(compared.filter(({isApplied}) => isApplied)))
    const skipped = total((verdict) => verdict.skipped)
    const gaps = verdicts.flatMap(({fixture, gaps}) => gaps.map((gap) => `gap in ${fixture.name}: ${gap}`))
    return [
      ...gaps.sort(),
      ...[...this.uses].map(([{reason}, count]) => `allowed ${count} times: ${reason}`),
      '',
      ...tableOf(verdicts.map(({compared}) => compared)),
      '',
      `${edits} edits compared in ${total(({trials}) => trials)} trials; ${applied} of them were applied.`,
      `${total(({refused}) => refused.length)} more could not be made, since azurerm or the emulator refused them.`,
      ...(skipped > 0 ? [`--most kept ${skipped} edits from being planned alone.`] : []),
      `${verdicts.length - failed.length - untried.length} types passed.`,
      ...listed(partial, 'of them have a block that stays on azurerm'),
      ...listed(untried, 'had no edit compared'),
      ...listed(failed, 'failed'),
    ].join('\n')
  }
}
