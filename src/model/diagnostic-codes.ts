// Every code that a diagnostic can have, with its meaning. docs/diagnostics.md is written from this list.

const RUNNING = {
  usage: 'A command, a flag or its value is wrong.',
  interrupted: 'The run was stopped by a signal.',
  internal: 'A fault in azshift itself.',
  'no-code': 'The folder has no Terraform files.',
  'no-roots': 'No root module was found under the folder.',
  'invalid-variable': 'A `--var` has no name or no `=`.',
  'invalid-workspace': 'The name is not one that a workspace can have.',
}

const FILES = {
  'file-access': 'The system refused to read or write a file, or a report was to go where it would do harm.',
  empty: 'A JSON file is empty.',
  'not-json': 'A file that should be JSON is something else.',
  'invalid-json': 'A JSON file has a syntax error, or goes on after its end.',
  'cut-off': 'A JSON file ends before its value does.',
  'too-large': 'A file or a module tree is over a size limit.',
  'too-deep': 'A file, an expression or a chain of locals nests past a limit.',
  'hcl-syntax': 'A file is not valid HCL.',
  'invalid-block': 'A block lacks a label or an argument that Terraform demands.',
  'duplicate-block': 'A module declares one name twice.',
  'module-missing': "A local module's folder does not exist.",
  'module-cycle': 'A module calls one of its own callers.',
  'module-not-installed':
    'A downloaded module is not installed at the version that its call asks for, so it was not read.',
}

const STATES = {
  'no-state': 'The root has no state, or none could be reached.',
  'not-a-state': 'The file is JSON, but no Terraform state.',
  'backend-stub': 'The file only records which backend `init` set up.',
  'binary-plan': 'A saved plan was given as a state.',
  'json-plan': 'A plan in JSON was given as a state.',
  'damaged-state': 'A part of the state has the wrong form.',
  'encrypted-state': 'The state is encrypted, and only OpenTofu in its root can read it.',
  'old-state': "The state's format is older than version 3.",
  'future-state': "The state's format is newer than version 4.",
  'future-terraform': 'A newer major of Terraform wrote the state, so azshift may misread it.',
  'state-needs-upgrade': 'The state needs the printed steps, under azurerm, before anything can move.',
  'state-not-plannable': 'The state is the output of `terraform show -json`, from which no plan can be made.',
  'state-locked': "Another run holds the state's lock.",
  'plan-invalid': 'The file is not a plan in JSON that azshift can read.',
}

const TERRAFORM = {
  'terraform-missing': 'No Terraform or OpenTofu that the code allows was found.',
  'terraform-too-old': 'The binary cannot move a resource from one type to another.',
  'azapi-too-old': 'The locked azapi is too old to move resources safely.',
  'azapi-untested': 'The locked azapi is of a newer major than azshift knows.',
  'azapi-upgraded': 'Code that was written for azapi 1 now runs on azapi 2.',
  'no-release': "No release of Terraform meets the code's constraint.",
  'download-failed': 'A release of Terraform could not be downloaded.',
  'bad-checksum': 'A download is not the file that HashiCorp signed.',
  'bad-signature': "A release's checksums are not signed with HashiCorp's key.",
  'install-failed': '`init` could not install a provider or a module.',
  'lock-file-incomplete': 'The lock file still lacks azapi, or a platform for it.',
  'lock-file-stale': 'The lock file pins a provider that the code no longer allows.',
  'backend-not-replaced': 'The private copy would still use your backend, so nothing was planned.',
  'unsafe-plan-argument': '`TF_CLI_ARGS` would make the plan partial, or leave it unrefreshed.',
  'planned-locally':
    'The plan ran without the variables that HCP Terraform, or a Terragrunt that is not on PATH, supplies.',
  'terragrunt-missing': 'The folder is a Terragrunt unit with no code of its own, and `terragrunt` is not on PATH.',
  'terragrunt-failed': 'Terragrunt could not evaluate a unit, or fetch its source.',
  'hooks-not-run': 'A unit has hooks that `terragrunt plan` would run, and azshift did not.',
  'mock-outputs': "A unit's dependency has no outputs, so its mock values were used.",
  'unit-edit-needed': 'A unit needs an input or a provider that azshift could not write.',
  'unit-not-rehearsed': 'A Terragrunt unit cannot be sealed off for a rehearsal.',
  'dependency-changes': "A unit was planned with a dependency's present outputs, and those may change.",
  'variable-missing': 'A required variable has no value.',
  'credentials-missing': 'A provider found no way to sign in.',
  'credentials-expired': 'The sign-in or the secret has expired.',
  'credentials-refused': 'Azure refused the credentials.',
  'access-denied': 'The identity may not read a resource.',
  'api-version-not-served': 'This cloud does not serve the API version that a move reads with.',
  'schema-refused': "azapi's schema refuses a name or a body.",
  'id-refused': 'An azurerm resource refuses an id for its letter case.',
  'import-missing': 'An import names a resource that does not exist.',
  'move-unsupported': 'The binary or the provider cannot make a move.',
  'move-unplannable': 'A `moved` block changes the type on the way to a block that the code does not declare.',
  'moves-conflict': 'Two `moved` blocks start or end at one address, or form a cycle.',
  'input-unknown': 'A module call gives an input that the module does not have.',
  'input-missing': 'A module call lacks an input that the module needs.',
  'input-invalid': "A value does not fit the type or a validation of a module's input.",
  'output-missing': 'The code reads an output or an attribute that is not there.',
  'name-missing': 'The code gives a resource no name.',
  'keys-unknown': 'A `count` or `for_each` depends on a value that only an apply gives.',
  'identity-changed': "A write respelled a resource's id, and the state still has the old spelling.",
  'partial-move': 'Some instances of a resource move to azapi, and others are left behind.',
  'provider-block-missing': 'The azurerm provider block is gone, and this plan still needs it.',
  'terraform-error': 'Terraform failed in a way that azshift has no cure for. Its own words follow.',
}

const PAIRING = {
  'plan-failed': 'A plan that pairing needed failed.',
  'plan-destroys': 'The plan destroys or replaces an instance that nothing else accounts for.',
  'other-destroyed': 'The code no longer declares an instance of another provider.',
  'child-unmanaged': 'An inline child has no match in the code, and would be left unmanaged.',
  'declared-twice': 'The code declares one resource under both providers.',
  tainted: 'An instance is tainted, so the plan replaces it.',
  deposed: 'An instance has a deposed object, which the plan deletes.',
  'keys-assumed': "A block's keys could not be worked out with no plan, so the old ones are assumed.",
  'name-unconfirmed': 'A name that must stay as it is cannot be known with no plan.',
  'module-unread': 'An instance lies in a module that was not read.',
  'import-unconfirmed': 'A child is imported though no state says that it exists.',
  'import-sensitive': 'An import was not written, since its id holds a sensitive value.',
  'import-untied': 'An import was not written, since nothing tells its state from another.',
  'import-in-module': "A state's ids were not written, since the folder is called as a module.",
  'imports-retired': 'Imports of an earlier format were for another state, and were taken out.',
  'id-respelled': 'An import changes the letter case of an id that an azurerm resource reads.',
  'wrong-move': "One of the code's own `moved` blocks does not work as it stands.",
  'advice-withdrawn': 'An input looked like a cure, but a trial with it was no better, or was worse in something.',
  'input-not-written': '`--fix-inputs` left an input for you to change.',
  'moves-shipped': "A module's own moves come before any import, whatever the strategy.",
  'moves-retired': 'Moves that an earlier run wrote no longer fit, and were taken out.',
  'azapi-not-required': 'The root has imports, but does not require azapi.',
  'workspace-unsure': 'Imports of an earlier format are still tied only to the name of a workspace.',
  'blocks-withheld': 'The root needs `moved` or `removed` blocks too, and they were not written.',
}

const MAPS = {
  'map-invalid': 'A line of the map is not a pair of addresses, or an address and a choice.',
  'map-version': 'The map is of a newer format.',
  'map-address-missing': 'An address in the map is not in the state, or not in the code.',
  'map-entry-unused': 'An entry of the map was carried out already.',
  'map-source-twice': 'The map has two answers for one instance.',
  'map-target-twice': 'The map sends two instances to one address.',
  'map-target-taken': 'The new address holds another instance already.',
  'map-two-owners': 'The pair would give one ARM resource two owners.',
  'map-wrong-type': 'The two addresses cannot be the same resource.',
  'map-still-declared': 'The code still declares the old address.',
  'map-cannot-forget': 'No block can forget that instance alone.',
  'template-unknown': 'The folder has no templates, or one with a name that azshift does not use.',
  'template-invalid': 'A template does not give the block that it must.',
}

const CONVERTING = {
  'nothing-selected': 'A pattern of `--only` or `--skip` matches no block.',
  'azurerm-version': "The lock file, the state and the constraint disagree on azurerm's major, or none names it.",
  'azurerm-guessed': "Nothing names azurerm's major, and it matters to a root that may be deployed.",
  'behaviour-differs': 'The new code behaves differently from the old, in the way described.',
  'input-refused':
    'A block converted, with a precondition against an input that azapi cannot carry and no caller sets.',
  'argument-ignored': 'An argument is in `ignore_changes`, since an unknown value would plan a replacement.',
  'attributes-dropped': 'An object that is used whole has lost attributes that nothing in the tree reads.',
  'volatile-attribute':
    'An argument reads a value that is unknown while the `depends_on` of a module has a change pending.',
  'provider-differs': 'A provider setting has no equal in azapi, or an existing azapi provider differs from its twin.',
  'terraform-raised': '`required_version` was raised to what the new code needs.',
  'imports-owed': 'No state was found, so the imports that the new code needs were not written.',
  unpaired: 'An instance in the state found no place in the converted code.',
  'from-live': 'A block was written from a live body, and needs your review.',
  'live-not-read': 'The live bodies for `--from-live` could not be read.',
  'linked-file': 'An edited file is a link that other code may share.',
  'shadowed-file': "A `.tofu` file takes this file's place, so it was not rewritten.",
  'test-file': 'A test names azurerm, and it or a part of it was not rewritten.',
  'test-weakened': 'An assertion now reads an input, since no body that its run knows shows the value.',
  'folder-unread': "A folder of a module's repository could not be read, and was left as it is.",
  'caller-not-updated': "Code in a module's repository still uses the module as it was before.",
  'docs-outdated': "A module's README shows inputs or resources that it no longer has.",
  'not-proved': '`migrate` could not plan, and so wrote nothing.',
  'workspaces-not-checked': 'The root has other workspaces, which this run did not check.',
  'not-applied': '`finish` must wait until the move has been applied.',
  'module-outside-root': '`finish` left alone a module that other roots may call.',
}

const FINDINGS = {
  'incomplete-plan': 'The plan failed, or does not cover the whole root.',
  'latent-loss': 'The next write would drop a live setting.',
  'latent-replacement': 'The next edit would replace the resource.',
  'safeguard-lost': 'azapi will carry out a delete that azurerm refused.',
  'unsafe-edit': 'Converted code lacks a form that makes a later edit do what it did under azurerm.',
  orphaned: 'A resource is forgotten, and nothing owns it.',
  'double-owned': 'Two instances manage one ARM resource.',
  'type-casing': '`type` differs in letter case from the id in the state.',
  'output-changed': 'An output of the root changes or goes.',
}

const NOT_CHECKED = {
  'unknown-body': 'A body depends on values that only an apply will tell.',
  'unknown-output': "An output's new value is unknown.",
  'folded-value': "The owner's body could not be searched for what a forgotten instance set.",
  'inline-children': "With no state, a moved resource's inline children cannot be traced.",
  'partial-live-body': 'The saved plans do not show the whole live resource.',
  'unmanaged-setting': "A live setting that azapi never managed may be a default of Azure's.",
  'write-only-body': 'Azure does not return the value, so it cannot be compared.',
  'assumed-default': 'A live value is known to be the default only for another SKU or kind.',
  'other-api-version': 'Only one of the two API versions has the property.',
  'omitted-children': 'Azure is expected, but not proved, to keep children that a PUT leaves out.',
  versions: 'A saved plan does not record the version of azapi.',
}

const VERIFYING = {
  'baseline-unused': 'The baseline plan is partial, or holds a migration itself, so it excuses nothing.',
  'acceptance-invalid': 'An acceptance has a wrong or missing key.',
  'acceptance-version': 'The acceptance file is of a newer format.',
  'acceptance-unmatched': 'An acceptance matches nothing in the plan.',
}

const WRITING = {
  'file-changed': 'A file changed after azshift read it, so nothing was written.',
  'file-encoding': 'A file is not valid in its encoding, and rewriting it would lose characters.',
  'edits-clash': 'Links give one file two names, and it needs a different edit under each.',
  'edits-busy': 'Another run is writing in this root.',
  'edits-undone': 'An earlier run was stopped while it wrote, and its edits have been undone.',
  'edits-unfinished': 'An earlier run was stopped while it wrote, so the code is half edited.',
  'edited-since-stop': 'A file that a stopped run wrote has been edited since, and was left as it is.',
  'journal-version': 'A newer azshift was stopped while it wrote here.',
  'not-generated': "A file has a generated file's name, but azshift did not write it.",
  'generated-edited': 'A generated file holds a block that azshift did not write.',
  'generated-format': 'A generated file is of a newer format.',
  'git-missing': 'There is no git on `PATH`.',
  'git-failed': 'A git command failed.',
  'git-busy': 'A merge or a rebase is under way.',
  'no-repository': 'The folder is in no git repository.',
  'outside-repository': "An edit lies outside the root's repository.",
  'no-commit': 'The repository has no commit to branch from.',
  'no-identity': 'git does not know who is committing.',
  'uncommitted-changes': 'A file that is to be edited has changes that are not committed.',
  'invalid-branch': "git does not take the branch's name.",
  'branch-exists': 'The branch exists already.',
}

const BATCHES = {
  'config-invalid': 'The batch config has a wrong or missing key.',
  'config-version': 'The batch config is of a newer format.',
  'no-folder': "A root's path or glob matches no folder.",
  'needs-decision': "An instance has no certain place in the new code. Answer in the root's map.",
  stays: 'A block or an instance stays on azurerm.',
  drift: 'An apply changes this, as it would with the old code.',
  'left-out': 'A root has more diagnostics than the report holds.',
  'shared-module-converted': 'A root failed, though a module that it shares was converted.',
  'no-reports': 'There is no report to merge.',
  'report-invalid': 'The file is not a batch report that this azshift reads.',
  'report-mismatch': 'The reports are not the shards of one run.',
  'shard-missing': "A shard's report is missing from the merge.",
  'state-only': 'A resource has this grade, and the batch allows only `clean`.',
  rewrite: 'A resource has this grade, which is worse than the batch allows.',
  change: 'A resource has this grade, which is worse than the batch allows.',
  destructive: 'A resource has this grade, which is worse than the batch allows.',
}

const REHEARSING = {
  'platform-unsupported': "On this system the providers cannot be made to trust the emulator's certificate.",
  'not-sealable': 'The code has something that could reach the real world, and that a rehearsal cannot take out.',
  'not-rehearsed': 'A root, an example or a part of a step could not be rehearsed, so nothing is proved of it.',
  'rehearsal-failed': 'A step of a rehearsal showed that the new code does not do what the old code did.',
  'no-example': '`--example` names a folder that the module does not have.',
}

/** By the heading that the manual gives each group. */
export const DIAGNOSTIC_CODES = {
  'Any run': RUNNING,
  'Reading files and code': FILES,
  'States and saved plans': STATES,
  'Running Terraform': TERRAFORM,
  'Pairing, in `generate`': PAIRING,
  'Maps and templates': MAPS,
  Converting: CONVERTING,
  Findings: FINDINGS,
  'Checks that could not run': NOT_CHECKED,
  'Verifying and accepting': VERIFYING,
  'Writing files and branches': WRITING,
  Batches: BATCHES,
  Rehearsals: REHEARSING,
}

type KeysOfEach<Group> = Group extends unknown ? keyof Group : never

/** Stable and kebab-case: scripts may match on it. */
export type DiagnosticCode = KeysOfEach<(typeof DIAGNOSTIC_CODES)[keyof typeof DIAGNOSTIC_CODES]>

export type FindingCode = keyof typeof FINDINGS

/** Two findings also name the check for them, when that could not run. */
export type GapCode = keyof typeof NOT_CHECKED | 'latent-loss' | 'latent-replacement'
