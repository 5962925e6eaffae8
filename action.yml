name: azshift
description: Checks a move from azurerm to azapi with a plan, and puts the report in the job's summary.
branding:
  icon: check-circle
  color: blue

inputs:
  command:
    description: Either verify, for one root module, or batch, for many.
    default: verify
  arguments:
    description: The command's arguments and flags. Quotes keep words together, and nothing is expanded.
    default: ''
  working-directory:
    description: The folder to run it in.
    default: .

outputs:
  exit-code:
    description: azshift's exit code. The step fails unless that is 0.
    value: ${{ steps.azshift.outputs.exit-code }}
  report:
    description: The path of the Markdown report. Empty if azshift stopped before it had one.
    value: ${{ steps.azshift.outputs.report }}

runs:
  using: composite
  steps:
    - name: Build azshift
      shell: bash
      working-directory: ${{ github.action_path }}
      run: test -f oclif.manifest.json || npm ci --include=dev --no-audit --no-fund

    # Inputs come through the environment, so that no text of theirs is read as a command.
    - name: Run azshift
      id: azshift
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        COMMAND: ${{ inputs.command }}
        ARGUMENTS: ${{ inputs.arguments }}
      run: |
        case $COMMAND in
          verify | batch) ;;
          *) echo '::error::The input "command" must be verify or batch.' && exit 2 ;;
        esac

        folder=$(mktemp -d "$RUNNER_TEMP/azshift-XXXXXX")
        report=$folder/report.md
        tr -d '\r' <<< "$ARGUMENTS" | xargs printf '%s\0' > "$folder/words"
        words=("$COMMAND" --report "$report")
        while IFS= read -r -d '' word; do
          if [ -n "$word" ]; then words+=("$word"); fi
        done < "$folder/words"

        status=0
        node "$GITHUB_ACTION_PATH/bin/run.js" "${words[@]}" || status=$?
        echo "exit-code=$status" >> "$GITHUB_OUTPUT"
        if [ -f "$report" ]; then
          echo "report=$report" >> "$GITHUB_OUTPUT"
          cat "$report" >> "$GITHUB_STEP_SUMMARY"
        else
          echo "azshift ended with exit code $status and no report. The step's log says why." >> "$GITHUB_STEP_SUMMARY"
        fi
        exit "$status"
