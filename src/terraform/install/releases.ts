import {join} from 'node:path'

import {Release} from '@hashicorp/js-releases'

import {AzshiftError} from '../../model/diagnostic.js'
import {isJsonList, isJsonObject} from '../../model/json/json.js'
import {parseJsonDocument} from '../../model/json/json-document.js'
import type {Progress} from '../../model/run/progress.js'
import {checkSignature, checkSum} from './authenticate.js'
import {EXECUTABLE, PLATFORM} from './cache.js'
import {BY_HAND, fetchFile, type ReleaseServer} from './release-server.js'
import {unzipExecutable} from './unzip.js'

/** The releases that have a build for this machine, by version. */
export async function listReleases(server: ReleaseServer): Promise<Map<string, Release>> {
  const kind = {noun: 'list of releases', remedy: `Check HTTPS_PROXY and AZSHIFT_RELEASES_URL.\n${BY_HAND}`}
  const index = parseJsonDocument(await fetchFile(server, 'index.json'), 'terraform/index.json', kind)
  if (!isJsonObject(index) || !isJsonObject(index.versions)) {
    throw new AzshiftError({code: 'download-failed', message: 'The server lists no releases.', remedy: kind.remedy})
  }
  const releases = Object.values(index.versions)
    .filter((entry) => isJsonObject(entry) && isJsonList(entry.builds))
    .map((entry) => new Release(entry))
    .filter((release) => release.getBuild(PLATFORM.os, PLATFORM.arch))
  return new Map(releases.map((release) => [release.version, release]))
}

export interface Download {
  readonly server: ReleaseServer
  readonly key: string
  readonly progress: Progress
}

/** Nothing is written to the folder until the signature and the checksum have both passed. */
export async function downloadRelease(
  release: Release,
  folder: string,
  {server, key, progress}: Download,
): Promise<void> {
  const {version} = release
  const sumsName = `terraform_${version}_SHA256SUMS`
  const sums = await fetchFile(server, `${version}/${sumsName}`)
  await checkSignature(
    sums,
    await fetchFile(server, `${version}/${release.shasums_signature ?? `${sumsName}.sig`}`),
    key,
  )

  // The list is not signed, so the archive's name and address are not taken from it.
  const name = `terraform_${version}_${PLATFORM.os}_${PLATFORM.arch}.zip`
  const archive = await fetchFile(server, `${version}/${name}`, (bytes) => progress.update(`${bytes >> 20} MiB`))
  checkSum(archive, name, sums)
  await unzipExecutable(archive, EXECUTABLE, join(folder, EXECUTABLE))
}
