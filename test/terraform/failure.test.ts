import {expect} from 'chai'

import {refuseUnsafePlanArgs} from '../../src/terraform/cli-args.js'
import {diagnoseError, errorsInText} from '../../src/terraform/failure.js'
import {withProviderCache} from '../../src/terraform/provider-cache.js'

describe("Terraform's errors", () => {
  const cases = {
    'state-locked': 'Error acquiring the state lock',
    'credentials-expired': 'AADSTS7000222: The provided client secret keys are expired.',
    'credentials-refused': 'AADSTS7000215: Invalid client secret provided.',
    'credentials-missing': "Please run 'az login' to setup account.",
    'api-version-not-served': 'ERROR CODE: NoRegisteredProviderFound',
    'schema-refused': 'embedded schema validation failed: the argument "body" is invalid',
    'variable-missing': 'No value for required variable',
    'terraform-error': 'Something else',
  }
  for (const [code, text] of Object.entries(cases)) {
    it(`names ${code}`, () => expect(diagnoseError({text}, String).code).to.equal(code))
  }

  it('keeps the place and drops the source that Terraform quotes', () => {
    const stderr =
      '╷\n│ Error: Bad argument\n│ \n│   on main.tf line 3, in terraform:\n│    3:     access_key = "MARKER"\n│ \n│ Not expected.\n╵\n'
    const [error] = errorsInText(stderr).map((each) => diagnoseError(each, String))
    expect(error).to.deep.include({message: 'Bad argument\nNot expected.', place: {file: 'main.tf', line: 3}})
  })
})

describe('arguments from the environment', () => {
  for (const args of [
    '-refresh=false',
    '-lock=false "-target=a.b"',
    '--target a.b',
    '-exclude=a.b',
    '-destroy',
    '-refresh-only',
  ]) {
    it(`refuses ${args}`, () => {
      for (const name of ['TF_CLI_ARGS', 'TF_CLI_ARGS_plan']) {
        expect(() => refuseUnsafePlanArgs({[name]: args})).to.throw(name)
      }
    })
  }

  it('lets harmless ones through', () => {
    expect(() => refuseUnsafePlanArgs({TF_CLI_ARGS_plan: '-refresh=true -var "a=b -target=c"'})).not.to.throw()
  })
})

describe('a shared provider cache', () => {
  it('takes one init at a time, and goes on after one fails', async () => {
    const events = []
    const init = (name) =>
      withProviderCache({TF_PLUGIN_CACHE_DIR: 'cache'}, async () => {
        events.push(`${name} starts`)
        await new Promise(setImmediate)
        events.push(`${name} ends`)
        if (name === 'a') throw new Error('failed')
      })
    await Promise.allSettled([init('a'), init('b')])
    expect(events).to.deep.equal(['a starts', 'a ends', 'b starts', 'b ends'])
  })
})
