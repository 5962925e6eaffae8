import {skippedSuites} from './tiers.js'

// For a test that starts Terraform outside a sandbox: no version check, and no search for the developer's own login.
Object.assign(process.env, {CHECKPOINT_DISABLE: '1', ARM_USE_CLI: 'false', ARM_USE_MSI: 'false'})

function reportSkippedTiers(): void {
  for (const [reason, titles] of skippedSuites) {
    const lines = [`NOT RUN: ${reason}. See docs/testing.md.`, ...titles.map((title) => `  ${title}`)]
    console.error(`${lines.map((line) => `!! ${line}`).join('\n')}\n`)
  }
}

// On exit, so that it comes after the totals, where it is seen.
process.once('exit', reportSkippedTiers)
