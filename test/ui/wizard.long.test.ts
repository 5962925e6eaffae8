import {expect} from 'chai'

import {ROOT} from '../convert/snippets.js'
import {describeTier, fixture, withSandbox} from '../support/index.js'
import {KEYS, Terminal, withTerminal} from './terminal.js'

const {enter, down} = KEYS

describeTier(3, 'the wizard, after a module upgrade', () => {
  it('asks about each dropped resource, and saves the answers though the edits are declined', () =>
    withSandbox({from: fixture('generate/upgrade/after')}, (box) => {
      const before = box.files()
      return withTerminal(new Terminal(box), async (terminal) => {
        await terminal.answer('Give up that safeguard', 'y', enter)
        await terminal.answer('What should go to azapi?', enter)
        await terminal.answer('(1 of 2)', down, down, enter)
        await terminal.answer('(2 of 2)', down, enter)
        await terminal.declinesToRead()
        await terminal.answer('What now?', down, enter)
        await terminal.answer('Why is it accepted?', 'The module comes next', enter)
        await terminal.answer('What should become of the edits?', down, enter)
        await terminal.answer('Write a report', 'n', enter)
        await terminal.answer('Save your answers in azshift.map', enter)

        expect(await terminal.exitCode, terminal.text).to.equal(0)
        const {'azshift.map': map, 'azshift.accept.yaml': accepted, ...rest} = box.files()
        expect(map)
          .to.include('azurerm_public_ip_prefix.this -> forget')
          .and.include('azurerm_route_table.this[0] -> keep')
        expect(accepted).to.include('unsafe-edit').and.include('The module comes next')
        expect(rest).to.deep.equal(before)
      })
    }))
})

describeTier(3, 'the wizard, in an Azure Verified Module', () => {
  it('offers that style, and writes nothing before the last answer', () =>
    withSandbox({from: fixture('convert/avm/module')}, (box) => {
      box.write({'variables.telemetry.tf': 'variable "enable_telemetry" {\n  default = true\n}\n'})
      const before = box.files()
      return withTerminal(new Terminal(box), async (terminal) => {
        await terminal.answer('This looks like an Azure Verified Module.', enter)
        await terminal.answer('Rehearse the migration', 'n', enter)
        await terminal.declinesToRead()
        await terminal.sees('What should become of the edits?')
        expect(box.files()).to.deep.equal(before)
        await terminal.answer('', enter)

        expect(await terminal.exitCode, terminal.text).to.equal(0)
        expect(box.read('variables.tf')).to.include('variable "resource_types"')
      })
    }))
})

describeTier(2, 'the wizard, in a root with no state', () => {
  it('offers a rehearsal, and ends with its result', () =>
    withSandbox({files: {'main.tf': ROOT}, providers: []}, (box) =>
      withTerminal(new Terminal(box), async (terminal) => {
        await terminal.answer('Rehearse the migration', enter)
        await terminal.sees('Preparing a sealed copy')
        await terminal.sees('Not rehearsed')
        expect(await terminal.exitCode, terminal.text).to.equal(1)
      }),
    ))
})

describeTier(3, 'the wizard, on a plan that does not pass', () => {
  it('keeps what is accepted, with its reason, so that migrate passes afterwards', () =>
    withSandbox({from: fixture('generate/subscription-vending')}, (box) =>
      withTerminal(new Terminal(box), async (terminal) => {
        await terminal.answer('(1 of 1)', down, down, enter)
        await terminal.declinesToRead()
        await terminal.answer('What now?', down, enter)
        await terminal.answer('Why is it accepted?', 'Seen: by #ops', enter)
        await terminal.answer('What should become of the edits?', enter)
        await terminal.answer('Write a report', 'n', enter)
        expect(await terminal.exitCode, terminal.text).to.equal(0)

        const {outcome, verify} = JSON.parse((await box.azshift(['migrate', '--json'])).stdout)
        expect(outcome).to.equal('done')
        expect(verify.accepted.filter(({reason}) => reason === 'Seen: by #ops')).to.have.length(3)
      }),
    ))
})
