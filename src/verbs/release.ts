import { phrase } from '../core/phrase.js'
import { appOptions } from '../options/app.js'
import { checkOptions } from '../options/examining.js'
import { outputHelp } from '../options/general.js'
import { apiKeyOptions, pollingOptions, submissionOptions } from '../options/notary.js'
import { namesOf } from '../options/option.js'
import { packagingOptions } from '../options/packaging.js'
import { feedOptions, updateKeyOptions } from '../options/publishing.js'
import { withVerdict } from './render/result.js'
import { exampleApiKey, optionsForSigning, verb } from './verb.js'

export const release = verb({
  command: 'release',
  operand: 'PATHS',
  summary: 'Sign, check, notarize, staple and verify',
  writes: true,
  examples: [
    'Demo.app --rehearse',
    `Demo.app --certificate id.p12 ${exampleApiKey}`,
    "'dist/*.app' --package dmg,pkg --output out/ --receipt receipt.json",
  ],
  options: [
    'output',
    'package',
    'universal',
    'artifactName',
    'notaryRounds',
    'rehearse',
    ...optionsForSigning,
    ...namesOf(appOptions),
    ...namesOf(packagingOptions),
    ...namesOf(feedOptions),
    ...namesOf(updateKeyOptions),
    'previous',
    ...namesOf(apiKeyOptions),
    ...namesOf(submissionOptions),
    ...namesOf(pollingOptions),
    ...namesOf(checkOptions),
    'receipt',
  ],
  help: {
    output: phrase`${outputHelp(true)} Default: in place.`,
  },
  safeguards: { rehearse: 'honour', dryRun: 'honour' },
  load: async () => async (paths, settings, context) =>
    settings.rehearse
      ? (await import('../rehearsal/rehearse.js')).rehearse(paths, settings, context)
      : (await import('../release/release.js')).release(paths, settings, context),
  render: withVerdict,
})
