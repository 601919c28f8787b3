// exec:PROGRAM runs PROGRAM with the name of a hash, gives it the message on standard input, and
// takes the signature from standard output.
import type { Context } from '../core/context.js'
import type { Hash } from '../core/digest.js'
import { MachsealError } from '../core/error.js'
import { hasSigned } from '../pki/certificate.js'
import { runProgram, withoutSettings } from '../system/child.js'
import { type KeyQuery, type KeySource, type SignBytes, signingKey } from './key-source.js'

/** Long enough for a person to approve the request. */
const seconds = 120
const concurrency = 16
const restMilliseconds = 5000
const trial = Buffer.from('machseal is trying this key')

/** Should the program have a wrong PIN, sixteen copies at once would lock its token. */
function firstAlone(sign: SignBytes): SignBytes {
  let first: Promise<Uint8Array> | undefined
  return async (request) => {
    if (first) return first.then(() => sign(request))
    first = sign(request)
    try {
      return await first
    } catch (error) {
      // The rest of this job shares the failure. A signing server's next job starts afresh.
      setTimeout(() => {
        first = undefined
      }, restMilliseconds).unref()
      throw error
    }
  }
}

/** A program cannot name its key, so it stands for any certificate until a signature is checked. */
export async function openProgram(query: KeyQuery, context: Context): Promise<KeySource> {
  const { uri, option, wanted, settings, purpose, isLooking } = query
  const program = uri.slice('exec:'.length)
  if (program === '') {
    throw new MachsealError('usage', `${option} names no program`, { hint: 'Write exec:PROGRAM.' })
  }
  if (wanted.length === 0) {
    throw new MachsealError('no-identity', 'An exec: key needs its certificate', {
      hint: 'Set --certificate. For `identity request`, --public-key will do.',
    })
  }
  const env = { ...withoutSettings(context.env), MACHSEAL_KEY_PIN: settings.keyPin }
  const hint = 'It gets the name of a hash and the message, and must write the raw signature.'
  const run: SignBytes = ({ message, hash, signal }) =>
    runProgram({ program, args: [hash], env, input: message, seconds, signal, hint })
  const signTrial = (hash: Hash): Promise<Uint8Array> =>
    run({ message: trial, hash, signal: context.signal })

  async function trySha1(): Promise<Uint8Array | undefined> {
    try {
      return await signTrial('sha1')
    } catch (error) {
      if (!(error instanceof MachsealError) || error.code !== 'signer-failed') throw error
      context.report({ type: 'info', message: `Going without SHA-1, since ${error.message}` })
      return undefined
    }
  }

  // Each signature may cost someone a touch or an approval, so code is signed without a trial.
  const sha256 = isLooking ? await signTrial('sha256') : undefined
  const sha1 = isLooking || purpose === 'package' ? await trySha1() : undefined
  const sign = firstAlone(run)
  const keys = wanted
    .filter((publicKey) => !sha256 || hasSigned({ publicKey }, 'sha256', trial, sha256))
    .map((publicKey) => {
      const hasSha1 = sha1 && hasSigned({ publicKey }, 'sha1', trial, sha1)
      const hashes: Hash[] = hasSha1 ? ['sha1', 'sha256'] : ['sha256']
      return signingKey(publicKey, { hashes, concurrency, sign })
    })
  return { certificates: [], keys }
}
