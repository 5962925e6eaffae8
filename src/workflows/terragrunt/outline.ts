import {environmentWith} from '../../model/run/environment.js'
import {unlessRefused} from '../../model/run/unless-refused.js'
import {renderUnit} from '../../terraform/terragrunt/render.js'
import {localSource, sourceOf} from '../../terraform/terragrunt/source.js'
import type {RootOptions} from '../root/options.js'
import {withRoot} from '../root/root.js'

/** A unit's place among the others. */
export interface Outline {
  /** Undefined for one that is downloaded. */
  readonly source: string | undefined
  readonly dependencies: readonly string[]
}

/** Reads no state, unless Terragrunt cannot evaluate the unit without a dependency's outputs. */
export async function outlineOf(dir: string, env: RootOptions['env']): Promise<Outline | undefined> {
  const runner = {env: environmentWith(env), usage: {runs: 0, plans: 0, milliseconds: 0}, signal: undefined}
  const bare = await unlessRefused(renderUnit({runner, dir, scrub: () => ''}))
  if (bare) return {source: localSource(dir, sourceOf(bare.config)), dependencies: bare.dependencies}
  const unit = await unlessRefused(withRoot({dir, env}, (root) => root.unit()))
  return unit && {source: unit.isDownloaded ? undefined : unit.sourceDir, dependencies: unit.dependencies}
}
