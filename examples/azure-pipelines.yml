# Migrates every root in azshift.yaml, one job for each shard, and publishes one patch with its report.
# It expects azshift among the repository's npm dependencies, and a service connection named azure.
trigger: none

pool:
  vmImage: ubuntu-latest

jobs:
  - job: list
    steps:
      - task: UseNode@1
        inputs:
          version: 20.x
      - script: npm ci
      - name: list
        bash: |
          set -e
          matrix=$(npx --no -- azshift batch --config azshift.yaml --matrix azure --shards 8)
          echo "##vso[task.setvariable variable=matrix;isOutput=true]$matrix"

  - job: migrate
    dependsOn: list
    strategy:
      matrix: $[ dependencies.list.outputs['list.matrix'] ]
    steps:
      - task: UseNode@1
        inputs:
          version: 20.x
      - script: npm ci
      - task: AzureCLI@2
        displayName: Migrate this shard, as a patch
        inputs:
          azureSubscription: azure
          addSpnToEnvironment: true
          scriptType: bash
          scriptLocation: inlineScript
          inlineScript: |
            export ARM_USE_OIDC=true ARM_OIDC_TOKEN="$idToken" ARM_CLIENT_ID="$servicePrincipalId" ARM_TENANT_ID="$tenantId"
            export ARM_SUBSCRIPTION_ID=$(az account show --query id --output tsv)
            out="$BUILD_ARTIFACTSTAGINGDIRECTORY/$NAME"
            npx --no -- azshift batch --config azshift.yaml --shard "$SHARD" --install-terraform --dry-run \
              --json-report "$out.json" > "$out.patch"
      - publish: $(Build.ArtifactStagingDirectory)
        artifact: $(name)
        condition: succeededOrFailed()

  - job: merge
    dependsOn: migrate
    condition: succeededOrFailed()
    steps:
      - task: UseNode@1
        inputs:
          version: 20.x
      - script: npm ci
      - download: current
      - displayName: Merge the patches and reports, and fail unless every root is done
        bash: |
          out="$BUILD_ARTIFACTSTAGINGDIRECTORY"
          cat "$PIPELINE_WORKSPACE"/shard_*/*.patch > "$out/azapi.patch"
          npx --no -- azshift batch --merge "$PIPELINE_WORKSPACE"/shard_*/*.json --report "$out/report.md" --junit "$out/junit.xml"
      - task: PublishTestResults@2
        condition: succeededOrFailed()
        inputs:
          testResultsFiles: $(Build.ArtifactStagingDirectory)/junit.xml
      - publish: $(Build.ArtifactStagingDirectory)
        artifact: migration
        condition: succeededOrFailed()
