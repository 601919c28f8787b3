// exec:PROGRAM runs PROGRAM with the name of a hash, gives it the message on standard input, and
// takes the signature from standard output.

import { basename, resolve } from 'node:path'
import type { Context } from '../core/context.js'
import type { Hash } from '../core/digest.js'
import { MachsealError } from '../core/error.js'
import { flag, phrase } from '../core/phrase.js'
import { isValidSignature } from '../pki/certificate.js'
import { runProgram, withoutSettings } from '../system/child.js'
import { availableKey, type KeyQuery, type KeySource, type SignBytes } from './key-source.js'

/** Long enough for a person to approve the request. */
const seconds = 120
const concurrency = 16
const failureMemoryMilliseconds = 5000
const trial = Buffer.from('machseal is trying this key')

/**
 * Holds back all calls until the first has succeeded. If the program has a wrong PIN, sixteen calls
 * at once would lock its token.
 */
function firstCallAlone(sign: SignBytes): SignBytes {
  let first: Promise<Uint8Array> | undefined
  return async (request) => {
    if (first) return first.then(() => sign(request))
    first = sign(request)
    try {
      return await first
    } catch (error) {
      // Calls in the next few seconds get the same error. After that the program is tried again,
      // since a signing server goes on to other jobs.
      setTimeout(() => {
        first = undefined
      }, failureMemoryMilliseconds).unref()
      throw error
    }
  }
}

/**
 * A program cannot tell us its public key, so it is assumed to hold the key of every certificate
 * given. Its signatures are verified later.
 */
export async function openProgram(query: KeyQuery, context: Context): Promise<KeySource> {
  const { uri, option, wanted, settings, purpose, isLooking } = query
  const program = uri.slice('exec:'.length)
  if (program === '') {
    throw new MachsealError('usage', phrase`${option} names no program`, {
      hint: 'Write exec:PROGRAM.',
    })
  }
  if (wanted.length === 0) {
    throw new MachsealError('no-identity', 'An exec: key needs its certificate', {
      hint: phrase`Set ${flag('certificate')}. For \`identity request\`, ${flag('publicKey')} will do.`,
    })
  }
  const env = { ...withoutSettings(context.env), MACHSEAL_KEY_PIN: settings.keyPin }
  const hint = 'It gets the name of a hash and the message, and must write the raw signature.'
  const { cwd } = context
  // A bare name is looked up in PATH.
  const file = basename(program) === program ? program : resolve(cwd, program)
  const command = { program: file, cwd, env, seconds, hint }
  const run: SignBytes = ({ message, hash, signal }) =>
    runProgram({ ...command, args: [hash], input: message, signal })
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

  // Each signature may need a touch or an approval, so no trial signature is made before signing
  // code.
  const sha256 = isLooking ? await signTrial('sha256') : undefined
  const sha1 = isLooking || purpose === 'package' ? await trySha1() : undefined
  const sign = firstCallAlone(run)
  const keys = wanted
    .filter((publicKey) => !sha256 || isValidSignature({ publicKey }, 'sha256', trial, sha256))
    .map((publicKey) => {
      const hasSha1 = sha1 && isValidSignature({ publicKey }, 'sha1', trial, sha1)
      const hashes: Hash[] = hasSha1 ? ['sha1', 'sha256'] : ['sha256']
      return availableKey(publicKey, { hashes, concurrency, sign })
    })
  return { certificates: [], keys }
}
