import {narrowed, stateEvidence} from '../../catalog/evidence.js'
import {isCatalogued, type Major, MAJORS} from '../../catalog/majors.js'
import type {ModuleTree} from '../../config/module-tree.js'
import {stringArgument} from '../../hcl/syntax.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import {compareVersions, meetsConstraint, numbersOf} from '../../model/version-constraint.js'
import type {State} from '../../state/state.js'
import {refusingCode} from './refusing-code.js'

/** Which azurerm a root or a module is taken to use. */
export interface AzurermVersion {
  readonly dir: string
  readonly major: number
  /** With `code`, the constraint allows newer majors, but they refuse its arguments. With `default`, nothing says. */
  readonly source: 'code' | 'constraint' | 'default' | 'lock-file' | 'state'
  /** The release in the lock file. */
  readonly version?: string
  /** Those of every module in the tree, together. */
  readonly constraint?: string
  /** The other majors that may be in use. */
  readonly alternatives: readonly Major[]
}

export interface VersionClues {
  readonly tree: ModuleTree
  readonly state: State | undefined
  /** A lock file that Terraform and OpenTofu have both written may hold two. */
  readonly locked: readonly string[]
  /** It is a module for others, whose own lock files count. */
  readonly hasConsumers: boolean
}

const OLDEST = Math.min(...MAJORS)
const NEWEST = Math.max(...MAJORS)

const majorOf = (version: string): number => numbersOf(version)[0] ?? 0

/** The catalogued major that stands in for any. */
export const nearestMajor = (major: number): Major => MAJORS.find((known) => known >= major) ?? (NEWEST as Major)

/** Enough releases to stand for all that meet a constraint: those at each bound that it names, and at the extra ones. */
function releasesMeeting(constraint = '', bounds: readonly string[] = []): string[] {
  const around = [...(constraint.match(/\d+(\.\d+)*/g) ?? []), ...bounds].flatMap((bound) => {
    const [major = 0, minor = 0, patch = 0] = numbersOf(bound)
    return [`${major}.${minor}.${patch}`, `${major}.${minor}.${patch + 1}`, `${major}.${minor + 1}.0`]
  })
  const firsts = Array.from({length: NEWEST + 1}, (_, at) => `${at + 1}.0.0`)
  return [...firsts, ...around].filter((release) => meetsConstraint(release, constraint))
}

/** The releases of one major that may be in use, with one on each side of the bounds where the constraint allows it. */
export function releasesInUse(major: Major, versions: readonly AzurermVersion[], bounds: readonly string[]): string[] {
  const releases = versions.flatMap(({version, constraint}) => version ?? releasesMeeting(constraint, bounds))
  return releases.filter((release) => majorOf(release) === major)
}

export const isFrom = (release: string, first: string): boolean =>
  compareVersions(numbersOf(release), numbersOf(first)) >= 0

function constraintOf({nodes}: ModuleTree): string | undefined {
  const terms = nodes
    .flatMap(({module}) => [
      ...[...module.requiredProviders].flatMap(([name, {source = name, version}]) =>
        /(^|\/)azurerm$/i.test(source) ? [version] : [],
      ),
      // Before `required_providers`, the constraint stood in the provider's block.
      ...module.providers.map(({block}) => (block.labels[0] === 'azurerm' ? stringArgument(block, 'version') : '')),
    ])
    .flatMap((constraint) => constraint?.split(',') ?? [])
    .map((term) => term.trim())
  return [...new Set(terms.filter(Boolean))].join(', ') || undefined
}

/** From the lock file, else the state, else the constraint. Of several majors, the newest, which `init` would take. */
export function azurermVersion(clues: VersionClues): {version: AzurermVersion; diagnostics: Diagnostic[]} {
  const {tree, state, hasConsumers} = clues
  const constraint = constraintOf(tree)
  const allowed = [...new Set(releasesMeeting(constraint).map(majorOf))]
  const locked = clues.locked.filter((release) => allowed.includes(majorOf(release)))
  const stored = stateEvidence(state?.instances ?? [])
  const open = narrowed(MAJORS, (major) => allowed.includes(major))
  const needsCode = open.length > 1 && (hasConsumers || locked.length === 0)
  const refusing = needsCode ? refusingCode(new Set(tree.nodes.map(({module}) => module))) : new Set()
  const fitting = narrowed(open, (major) => !refusing.has(major))

  const taken = (majors: readonly number[], source: AzurermVersion['source']) => {
    const major = Math.max(...majors)
    const others = [...majors, ...(hasConsumers && source === 'lock-file' ? fitting : [])]
    const alternatives = MAJORS.filter((other) => other !== major && others.includes(other))
    const release = locked.length === 1 ? locked[0] : undefined
    const version = {dir: tree.root.module.dir, major, source, version: release, constraint, alternatives}
    return {version, diagnostics: doubtsAbout(version, clues, stored.majors)}
  }

  if (locked.length > 0) return taken(locked.map(majorOf), 'lock-file')
  const older = allowed.filter((major) => major < OLDEST)
  const newer = allowed.filter((major) => major > NEWEST)
  if (allowed.length > 0 && !allowed.some(isCatalogued)) {
    return taken(older.length > 0 ? [Math.max(...older)] : [Math.min(...newer)], 'constraint')
  }
  if (stored.isForeign && older.length > 0 && stored.majors[0] === OLDEST) return taken([OLDEST - 1], 'state')
  if (stored.isForeign && newer.length > 0 && stored.majors[0] === NEWEST) return taken([NEWEST + 1], 'state')
  const written = fitting.filter((major) => stored.majors.includes(major))
  if (written.length > 0 && stored.majors.length < MAJORS.length) return taken(written, 'state')
  if (fitting.at(-1) !== open.at(-1)) return taken(fitting, 'code')
  return taken(fitting, constraint ? 'constraint' : 'default')
}

function doubtsAbout(
  {dir, major, source, constraint}: AzurermVersion,
  {locked}: VersionClues,
  writers: readonly Major[],
): Diagnostic[] {
  const doubts = [
    locked.length > 0 &&
      source !== 'lock-file' && {
        message: `The lock file has azurerm ${locked.join(' and ')}, which "${constraint}" does not allow, so it was not followed.`,
        remedy: 'Run terraform init -upgrade, or correct the constraint.',
      },
    isCatalogued(major) &&
      !writers.includes(major) && {
        message: `The code is converted for azurerm ${major}, but azurerm ${writers.join(' or ')} wrote the state. A default that differs between them will show as a change.`,
        remedy: `Apply with azurerm ${major} first.`,
      },
  ]
  return doubts.flatMap((doubt) =>
    doubt ? {severity: 'warning', code: 'azurerm-version', place: {file: dir}, ...doubt} : [],
  )
}
