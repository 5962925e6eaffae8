import {expect} from 'chai'

import {describeTier, fixture, withSandbox} from '../support/index.js'

describeTier(3, 'verify, when Azure refuses', () => {
  const failures = [
    [
      'an API version that the cloud does not serve',
      (arm) => arm.refuseApiVersions((version, path) => path.endsWith('/acrone') && version.endsWith('-preview')),
      '--strategy import',
    ],
    ['expired credentials', (arm) => arm.refuseCredentials(), 'az login'],
  ]
  for (const [name, spoil, cure] of failures) {
    it(`gives the cure for ${name}`, () =>
      withSandbox({from: fixture('verify/traps')}, async (box) => {
        spoil(box.arm)
        const {exitCode, stdout} = await box.azshift(['verify', '--allow', 'destructive'])
        expect(exitCode).to.equal(3)
        expect(stdout).to.contain(cure).and.to.contain('incomplete-plan')
      }))
  }
})
