import {expect} from 'chai'

import {catalogTypes, shortType} from '../../src/catalog/entries.js'
import {MAJORS} from '../../src/catalog/majors.js'
import {loadParser} from '../../src/hcl/parse.js'
import {coverageFindings} from './coverage.js'
import {describeFindings} from './finding.js'
import {fixtureNames, readFixture} from './fixture.js'
import {registryFixture} from './known-conversion.js'
import {recordedRelease} from './release.js'

/** What no fixture can set, since the release takes it only in an update. */
const UNPROVED = {'3.117.1 container_app': ['ingress.traffic_weight.revision_suffix']}

describe("the catalogue's coverage", () => {
  before(loadParser)

  it('has one fixture for each entry, and no other', () => {
    expect(fixtureNames()).to.deep.equal(catalogTypes().map(shortType))
  })

  for (const release of MAJORS.map(recordedRelease)) {
    for (const name of fixtureNames(release)) {
      it(`accounts for every argument of ${name} in ${release.version}, and sets each that it maps`, () => {
        const findings = coverageFindings(readFixture(name, release), release.major)
        expect(
          findings.map(({subject, message}) => message ?? subject),
          describeFindings(findings),
        ).to.deep.equal(UNPROVED[`${release.version} ${name}`] ?? [])
      })
    }
  }

  it('names a mapped argument that a fixture leaves out', () => {
    const unproved = coverageFindings(registryFixture()).flatMap(({message}) => message.split('\n'))
    expect(unproved).to.include('georeplications.tags').and.not.include('georeplications.location')
  })
})
