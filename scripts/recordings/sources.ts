/** A public repository that holds recorded traffic with Azure. */
export interface Source {
  readonly repository: string
  readonly commit: string
  readonly licence: string
  readonly folders: readonly string[]
}

export const SOURCES: readonly Source[] = [
  {
    repository: 'https://github.com/stolostron/azure-service-operator',
    commit: '4c8c8b4b662b3ee1b70dc5628165291503379eb0',
    licence: 'MIT, Copyright (c) Microsoft Corporation',
    folders: ['v2/internal/controllers/recordings', 'v2/internal/testsamples/recordings'],
  },
  {
    repository: 'https://github.com/Azure/azure-libraries-for-net',
    commit: '7d85e294e4e7280c3f74b1c41438e2f20bce2052',
    licence: 'MIT, Copyright (c) 2015 Microsoft',
    folders: ['Tests/Fluent.Tests/SessionRecords', 'Tests/Samples.Tests/SessionRecords'],
  },
]
