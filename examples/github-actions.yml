# Migrates every root in azshift.yaml, one job for each shard, and opens one pull request.
# Copy it to .github/workflows/. It expects azshift among the repository's npm dependencies.
name: azshift

on: workflow_dispatch

permissions:
  contents: read

jobs:
  list:
    runs-on: ubuntu-latest
    outputs:
      matrix: ${{ steps.list.outputs.matrix }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm ci
      - id: list
        run: |
          matrix=$(npx --no -- azshift batch --config azshift.yaml --matrix github --shards 8)
          echo "matrix=$matrix" >> "$GITHUB_OUTPUT"

  migrate:
    needs: list
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.list.outputs.matrix) }}
    permissions:
      contents: read
      id-token: write
    env:
      ARM_USE_OIDC: 'true'
      ARM_CLIENT_ID: ${{ vars.ARM_CLIENT_ID }}
      ARM_TENANT_ID: ${{ vars.ARM_TENANT_ID }}
      ARM_SUBSCRIPTION_ID: ${{ vars.ARM_SUBSCRIPTION_ID }}
      NAME: ${{ matrix.name }}
      SHARD: ${{ matrix.shard }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm ci
      - name: Migrate this shard, as a patch
        run: |
          mkdir "$RUNNER_TEMP/shard"
          npx --no -- azshift batch --config azshift.yaml --shard "$SHARD" --install-terraform --dry-run \
            --json-report "$RUNNER_TEMP/shard/$NAME.json" > "$RUNNER_TEMP/shard/$NAME.patch"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: ${{ runner.temp }}/shard

  merge:
    needs: [list, migrate]
    if: ${{ !cancelled() && needs.list.result == 'success' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm ci
      - uses: actions/download-artifact@v4
        with:
          path: ${{ runner.temp }}/shards
          merge-multiple: true
      - name: Merge the reports, and fail unless every root is done
        run: npx --no -- azshift batch --merge "$RUNNER_TEMP"/shards/*.json --report "$RUNNER_TEMP/report.md"
      - if: ${{ !cancelled() }}
        run: cat "$RUNNER_TEMP/report.md" >> "$GITHUB_STEP_SUMMARY"
      - name: Open the pull request
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          cat "$RUNNER_TEMP"/shards/*.patch | git apply --index --allow-empty
          git diff --cached --quiet && exit 0
          git switch -c "azapi-$GITHUB_RUN_ID"
          git -c user.name=azshift -c user.email=azshift@example.invalid commit -m 'Move from azurerm to azapi'
          git push -u origin HEAD
          gh pr create --title 'Move from azurerm to azapi' --body-file "$RUNNER_TEMP/report.md"
