type Variables = Readonly<Record<string, string | undefined>>

/** The rest of these names is a variable's or a host's, in which Terraform minds the case on every system. */
const FREE_FORM = /^TF_(VAR|TOKEN)_/i

/** This process's variables with others added. Windows ignores the case of a name, and a plain copy would not. */
export function environmentWith(added: Variables = {}): Variables {
  const variables = {...process.env, ...added}
  if (process.platform !== 'win32') return variables
  return Object.fromEntries(Object.entries(variables).map(([name, value]) => [usualSpelling(name), value]))
}

/** Azure Pipelines, for one, gives `TF_CLI_ARGS_plan` in capitals. */
function usualSpelling(name: string): string {
  if (!/^(TF|TG|TERRAGRUNT)_/i.test(name) || FREE_FORM.test(name)) return name
  return name.toUpperCase().replace(/(?<=^TF_CLI_ARGS_).+/, (command) => command.toLowerCase())
}
