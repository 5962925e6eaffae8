# yaml-language-server: $schema=../schemas/batch.schema.json
version: 1

defaults:
  backendConfig: [backend.hcl]

roots:
  # Every root under a folder, each with all of its workspaces.
  - platform

  - dir: apps/*
    workspaces: [dev, prod]
    varFiles: ['{workspace}.tfvars']

  # A later entry adds to an earlier one.
  - dir: apps/shop
    map: azshift.map
    workspaces:
      - dev
      - name: prod
        vars: {replicas: 3}
        allow: clean

exclude:
  - platform/sandbox
