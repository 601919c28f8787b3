import { hasDryRun } from '../options/safeguards.js'
import { withVerdict } from './render/result.js'
import { optionsForSigning, rewrittenOutputHelp, verb } from './verb.js'

export const sign = verb({
  command: 'sign',
  operand: 'PATHS',
  summary: 'Sign binaries, bundles and archives, from the inside out',
  writes: true,
  examples: [
    'Demo.app --certificate id.p12 --certificate-password-file password.txt',
    'Demo.app --certificate id.p12 --entitlements app.plist --dry-run',
    'tool --ad-hoc',
  ],
  options: ['output', 'universal', ...optionsForSigning],
  help: {
    output: rewrittenOutputHelp,
  },
  safeguards: hasDryRun,
  load: async () => (await import('../release/signing.js')).sign,
  render: withVerdict,
})
