import {shellWord} from '../model/text/shell-word.js'
import {backupCommands} from '../model/text/state-backup.js'
import type {VerifyResult} from '../workflows/verify/verify.js'
import {markdownFence} from './markdown.js'
import {prose} from './pull-request-sections.js'
import {binaryOf, planLine, proofLine} from './verdict-wording.js'

const commands = (...lines: string[]): string => markdownFence(lines.join('\n'), 'sh')

/** The apply has a block of its own, so that one paste cannot apply a plan that nobody has read. */
export function stepsMarkdown({proof, passed, outcome, counts}: VerifyResult): string {
  const binary = binaryOf(proof)
  const {workspace = 'default', lineage} = proof
  const isReady = passed && outcome === 'done'
  return [
    `${prose(`Checked with ${proofLine(proof)}${lineage ? `, lineage ${lineage}` : ''}`)}. If the state or the code changes, run \`azshift verify\` again.`,
    '### To apply',
    `${isReady ? '' : '**Settle what is listed above first.** '}Save the state, and plan with your usual variables. ` +
      'A state and a plan hold secrets, so both go into a private folder, away from the code.',
    commands(
      `${binary} init`,
      ...(workspace === 'default' ? [] : [`${binary} workspace select ${shellWord(workspace)}`]),
      ...backupCommands(binary),
      `${binary} plan -out="$backup/tfplan"`,
    ),
    isReady ? `Go on only if the plan shows ${planLine(counts)}.` : 'Go on only if the plan is the one that passed.',
    commands(`${binary} apply "$backup/tfplan"`, 'echo "The way back is in $backup"'),
    'Delete that folder when you no longer need the way back.',
    '### To back out',
    'Before the apply, revert this change. After it, a revert alone would plan to destroy the resources. Revert, then put the saved state back, with `backup` set to that folder:',
    commands(`${binary} state push -force "$backup/before.tfstate"`, `${binary} plan`),
    'That is safe only if nothing else was applied in between. It does not undo a value that the apply wrote to Azure.',
  ].join('\n\n')
}
