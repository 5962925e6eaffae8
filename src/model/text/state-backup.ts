/** A state holds secrets in plain text, so its copy goes where no commit or build artifact can pick it up. */
export const BACKUP_FOLDER = '~/azshift-backups'

/**
 * Shell commands that save the state in a new folder, which only its owner can read. `$backup` names that folder
 * afterwards. Each run gets its own, so that a second state, or a second try, never overwrites the way back.
 */
export function backupCommands(binary: string): string[] {
  return [
    `mkdir -p ${BACKUP_FOLDER}`,
    `backup=$(mktemp -d ${BACKUP_FOLDER}/XXXXXX)`,
    `${binary} state pull > "$backup/before.tfstate"`,
  ]
}
