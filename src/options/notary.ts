import { flag, phrase } from '../core/phrase.js'
import { option, type VerbName } from './option.js'
import { credential } from './paths.js'
import { number, text, toggle } from './values.js'

const submitting: readonly VerbName[] = ['release', 'notarize']
const asking: readonly VerbName[] = [...submitting, 'notaryStatus', 'notaryLog', 'notaryList']

/** A timer holds at most 2^31 milliseconds. */
const mostSeconds = 2_000_000

export const notaryOptions = {
  apiKey: option({
    help: 'An App Store Connect API key: a path or the content, as .p8, base64 or rcodesign’s JSON.',
    type: credential,
    mayBeEmpty: true,
    verbs: asking,
  }),
  apiKeyId: option({
    help: 'The id of the API key.',
    type: text('ID'),
    byDefault: 'the one in the key’s file name or JSON',
    mayBeEmpty: true,
    verbs: asking,
  }),
  apiIssuer: option({
    help: 'The issuer id of a team’s API key. An individual key has none.',
    type: text('UUID'),
    mayBeEmpty: true,
    verbs: asking,
  }),
  wait: option({
    help: phrase`With ${flag('wait', false)}, end after the upload and print the submission id.`,
    type: toggle,
    negated: true,
    verbs: submitting,
  }),
  submission: option({
    help: 'Go on with an earlier submission, without uploading again.',
    type: text('ID'),
    verbs: submitting,
  }),
  timeout: option({
    help: 'How long to wait for the notary before ending with exit code 4.',
    type: number(
      'SECONDS',
      `a number of seconds, at most ${mostSeconds}`,
      3600,
      (seconds) => seconds >= 0 && seconds <= mostSeconds,
    ),
    byDefault: '3600, and 4 poll intervals for staple',
    verbs: [...submitting, 'staple'],
  }),
  pollInterval: option({
    help: 'The first delay between questions to the notary. Fractions are allowed.',
    type: number(
      'SECONDS',
      `a number of seconds above 0, at most ${mostSeconds}`,
      5,
      (seconds) => seconds > 0 && seconds <= mostSeconds,
    ),
    byDefault: '5',
    verbs: [...submitting, 'staple'],
  }),
}
