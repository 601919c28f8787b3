// The identities in the user's keychains: keychain:NAME. It has not been run on macOS.
import type { Context } from '../../core/context.js'
import { digest, type Hash } from '../../core/digest.js'
import { MachsealError } from '../../core/error.js'
import type { ParsedCertificate } from '../../pki/certificate.js'
import { callNative } from '../../system/koffi.js'
import { asCertificate, fingerprintOf } from '../certificates.js'
import {
  allHashes,
  type KeyQuery,
  type KeySource,
  type SignBytes,
  type SigningKey,
  signingKey,
} from '../key-source.js'
import { type Frameworks, loadFrameworks, type Ref } from './frameworks.js'

const kSecKeyOperationTypeSign = 0
const errSecItemNotFound = -25300

/** errSecUserCanceled, errSecAuthFailed and errSecInteractionNotAllowed. */
const reasons: Readonly<Record<number, string>> = {
  [-128]: 'the request was denied',
  [-25293]: 'the password was wrong, or Node may not use the key',
  [-25308]: 'it is locked or must ask first, and there is no desktop to ask on',
}

function failure(status: number): MachsealError {
  const reason = reasons[status] ? `: ${reasons[status]}` : ''
  return new MachsealError('signer-failed', `The Keychain refused (${status})${reason}`, {
    hint: 'Unlock it with `security unlock-keychain`, and allow node to use the key. docs/keychain.md has the steps for a runner.',
  })
}

/** For the functions that return an OSStatus, and their result through a last parameter. */
function copied(copy: (from: Ref, result: unknown[]) => number, from: Ref): Ref {
  const result: [Ref] = [0n]
  const status = copy(from, result)
  if (status !== 0) throw failure(status)
  return result[0]
}

function keyOf(
  api: Frameworks,
  key: Ref,
  certificate: ParsedCertificate,
  calls: Set<Promise<unknown>>,
): SigningKey {
  const { publicKey } = certificate
  const family =
    publicKey.asymmetricKeyType === 'rsa'
      ? 'RSASignatureDigestPKCS1v15'
      : 'ECDSASignatureDigestX962'
  const algorithm = (hash: Hash): Ref =>
    api.constant(`kSecKeyAlgorithm${family}${hash.toUpperCase()}`)
  const hashes = allHashes.filter((hash) =>
    api.SecKeyIsAlgorithmSupported(key, kSecKeyOperationTypeSign, algorithm(hash)),
  )
  const sign: SignBytes = async ({ message, hash, signal }) => {
    signal.throwIfAborted()
    const bytes = digest(hash, message)
    const data: Ref = api.CFDataCreate(null, bytes, bytes.length)
    const error: [Ref | null] = [null]
    const call = callNative<Ref | null>(
      'The Keychain',
      api.SecKeyCreateSignature,
      key,
      algorithm(hash),
      data,
      error,
    )
    calls.add(call)
    const signature = await call
    calls.delete(call)
    api.CFRelease(data)
    if (signature) return api.takeData(signature)
    const status = error[0] ? Number(api.CFErrorGetCode(error[0])) : 0
    if (error[0]) api.CFRelease(error[0])
    throw failure(status)
  }
  const uri = `keychain:${fingerprintOf(certificate)}`
  // One at a time, so that one "Always Allow" answers them all.
  return signingKey(publicKey, { hashes, concurrency: 1, sign, uri })
}

export async function openKeychain(
  { uri, isLooking }: KeyQuery,
  context: Context,
): Promise<KeySource> {
  const api = await loadFrameworks(context)
  const owned: Ref[] = []
  const own = (ref: Ref): Ref => {
    owned.push(ref)
    return ref
  }
  const calls = new Set<Promise<unknown>>()
  async function close(): Promise<void> {
    // A call that still waits on a dialog is using its key, which is then better leaked.
    if (calls.size === 0) for (const ref of owned.splice(0)) api.CFRelease(ref)
  }
  try {
    const query = own(
      api.dictionary({
        kSecClass: 'kSecClassIdentity',
        kSecMatchLimit: 'kSecMatchLimitAll',
        kSecReturnRef: 'kCFBooleanTrue',
      }),
    )
    const found: [Ref] = [0n]
    const status: number = api.SecItemCopyMatching(query, found)
    if (status !== 0 && status !== errSecItemNotFound) throw failure(status)
    const count = status === 0 ? Number(api.CFArrayGetCount(own(found[0]))) : 0
    const certificates: ParsedCertificate[] = []
    const keys: SigningKey[] = []
    for (let index = 0; index < count; index++) {
      const identity: Ref = api.CFArrayGetValueAtIndex(found[0], index)
      const data: Ref | null = api.SecCertificateCopyData(
        own(copied(api.SecIdentityCopyCertificate, identity)),
      )
      const certificate = data ? asCertificate(api.takeData(data)) : undefined
      if (!certificate) continue
      certificates.push(certificate)
      keys.push(
        keyOf(api, own(copied(api.SecIdentityCopyPrivateKey, identity)), certificate, calls),
      )
    }
    if (keys.length > 0 || isLooking)
      return { certificates, keys, name: uri.slice('keychain:'.length), close }
    throw new MachsealError('no-identity', 'The Keychain holds no certificate with a private key', {
      hint: 'Check that its keychain is in the list that `security list-keychains` prints.',
    })
  } catch (error) {
    await close()
    throw error
  }
}
