export const numbersOf = (version: string): number[] => (/^v?([\d.]+)/.exec(version)?.[1] ?? '').split('.').map(Number)

export function compareVersions(a: readonly number[], b: readonly number[]): number {
  return [0, 1, 2].map((at) => (a[at] ?? 0) - (b[at] ?? 0)).find((difference) => difference !== 0) ?? 0
}

/** Terraform's rules, which are not npm's: `~> 1.8` allows 1.9, and a pre-release counts as its release. */
export function meetsConstraint(version: string, constraint: string): boolean {
  const actual = numbersOf(version)
  return constraint.split(',').every((term) => {
    const [, operator = '=', bound] = /^\s*(~>|>=|<=|!=|=|>|<)?\s*(v?\d\S*)\s*$/.exec(term) ?? []
    // Terraform reports a malformed constraint better than azshift could.
    if (bound === undefined) return true
    const wanted = numbersOf(bound)
    const order = compareVersions(actual, wanted)
    if (operator === '~>') return order >= 0 && wanted.slice(0, -1).every((number, at) => number === actual[at])
    if (operator === '!=') return order !== 0
    if (order === 0) return operator.includes('=')
    return operator.includes(order > 0 ? '>' : '<')
  })
}
