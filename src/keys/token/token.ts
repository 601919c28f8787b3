// Keys on a PKCS#11 token: a YubiKey, a smart card or an HSM.
import type { Context } from '../../core/context.js'
import { digest } from '../../core/digest.js'
import { MachsealError } from '../../core/error.js'
import type { ParsedCertificate } from '../../pki/certificate.js'
import { digestInfo, ecdsaDer } from '../../pki/certificate.js'
import {
  type AvailableKey,
  allHashes,
  availableKey,
  type KeyQuery,
  type KeySource,
  type SignBytes,
} from '../key-source.js'
import { connect, onlyToken } from './connect.js'
import { givenPin, logIn } from './login.js'
import {
  attributeOf,
  certificatesOn,
  keysOn,
  mechanism,
  type StoredKey,
  type TokenSession,
} from './session.js'
import { keyUri, parseTokenUri } from './uri.js'

/** With these mechanisms we hash and the token only signs, so every hash is supported. */
const CKM_RSA_PKCS = 0x1
const CKM_ECDSA = 0x1041
const longestSignature = 2048

/** CKA_YUBICO_TOUCH_POLICY. A cached touch lasts 15 seconds. */
export const touchPolicies = { never: 1, always: 2, cached: 3 } as const

function signer(
  session: TokenSession,
  key: StoredKey,
  givePinAgain: () => Promise<void>,
  context: Context,
): SignBytes {
  const { cryptoki, handle, isYubiKey } = session
  const isRsa = key.publicKey.asymmetricKeyType === 'rsa'
  /** The error of a refused PIN. It is kept so that waiting requests do not send that PIN again. */
  let refusal: unknown
  /** Whether the key needs the PIN for each signature. Undefined until the first one. */
  let needsPin: boolean | undefined

  async function announceTouch(): Promise<void> {
    const policy = isYubiKey && (await attributeOf(session, key.object, 'YUBICO_TOUCH_POLICY'))?.[0]
    if (policy === touchPolicies.always || policy === touchPolicies.cached) {
      context.report({ type: 'notice', message: 'Touch the YubiKey if it blinks' })
    }
  }

  return ({ message, hash, signal }) =>
    cryptoki.exclusively(async () => {
      signal.throwIfAborted()
      if (refusal) throw refusal
      if (needsPin === undefined) {
        await announceTouch()
        needsPin = Boolean((await attributeOf(session, key.object, 'ALWAYS_AUTHENTICATE'))?.[0])
      }
      await cryptoki.call(
        'SignInit',
        handle,
        mechanism(isRsa ? CKM_RSA_PKCS : CKM_ECDSA),
        key.object,
      )
      if (needsPin) {
        await givePinAgain().catch((error) => {
          refusal = error
          throw error
        })
      }
      const input = (isRsa ? digestInfo : digest)(hash, message)
      const output = Buffer.alloc(longestSignature)
      const length = [output.length]
      await cryptoki.call('Sign', handle, input, input.length, output, length)
      const signature = output.subarray(0, length[0])
      return isRsa ? signature : ecdsaDer(signature)
    })
}

export async function openToken(query: KeyQuery, context: Context): Promise<KeySource> {
  const uri = parseTokenUri(query.uri, query.option)
  const pin = givenPin(uri, query.settings, context)
  const { sessions, close } = await connect(uri, 'read', context)
  try {
    const skipsLogin = query.isLooking && (!pin || sessions.length > 1)
    const certificates: ParsedCertificate[] = []
    const keys: AvailableKey[] = []
    for (const session of skipsLogin ? sessions : [await onlyToken(sessions, uri, query)]) {
      const givePinAgain = skipsLogin ? async () => {} : await logIn(session, pin, context)
      for (const key of await keysOn(session, skipsLogin ? 'PUBLIC_KEY' : 'PRIVATE_KEY', uri)) {
        keys.push(
          availableKey(key.publicKey, {
            hashes: allHashes,
            concurrency: 1,
            sign: signer(session, key, givePinAgain, context),
            uri: keyUri(session.fields, key.id, session.cryptoki.path),
          }),
        )
      }
      certificates.push(...(await certificatesOn(session)).map(({ certificate }) => certificate))
    }
    if (keys.length > 0 || query.isLooking) return { certificates, keys, close }
    throw new MachsealError('no-identity', 'The token holds no key that the URI matches', {
      hint: 'See its keys with `machseal identity list`, or make one with `machseal identity generate`.',
    })
  } catch (error) {
    await close()
    throw error
  }
}
