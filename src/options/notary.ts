import { defaults } from '../core/defaults.js'
import { flag, phrase } from '../core/phrase.js'
import { ignoredWith, option } from './option.js'
import { credential } from './paths.js'
import { numberIn, text, toggle } from './values.js'

/** A timer holds at most 2^31 milliseconds. */
const mostSeconds = 2_000_000

export const apiKeyOptions = ignoredWith(['rehearse'], {
  apiKey: option({
    help: 'An App Store Connect API key: a path or the content, as .p8, base64 or rcodesign’s JSON.',
    type: credential,
    mayBeEmpty: true,
  }),
  apiKeyId: option({
    help: 'The id of the API key.',
    type: text('ID'),
    byDefault: 'the one in the key’s file name or JSON',
    mayBeEmpty: true,
  }),
  apiIssuer: option({
    help: 'The issuer id of a team’s API key. An individual key has none.',
    type: text('UUID'),
    mayBeEmpty: true,
  }),
})

export const submissionOptions = ignoredWith(['rehearse'], {
  wait: option({
    help: phrase`With ${flag('wait', false)}, end after the upload and print the submission id.`,
    type: toggle,
    negated: true,
  }),
  submission: option({
    help: 'Go on with an earlier submission, without uploading again.',
    type: text('ID'),
  }),
})

export const pollingOptions = ignoredWith(['rehearse'], {
  timeout: option({
    help: 'How long to wait for the notary before ending with exit code 4.',
    type: numberIn('SECONDS', `a number of seconds, at most ${mostSeconds}`, 3600, {
      type: 'number',
      minimum: 0,
      maximum: mostSeconds,
    }),
    byDefault: `${defaults.notaryTimeoutSeconds}, and ${defaults.staplePolls} poll intervals for staple`,
  }),
  pollInterval: option({
    help: 'The first delay between questions to the notary. Fractions are allowed.',
    type: numberIn('SECONDS', `a number of seconds above 0, at most ${mostSeconds}`, 5, {
      type: 'number',
      exclusiveMinimum: 0,
      maximum: mostSeconds,
    }),
    byDefault: defaults.pollSeconds,
  }),
})
