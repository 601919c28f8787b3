// The identities in the user's keychains: keychain:NAME. It has not been run on macOS.

import { existsSync } from 'node:fs'
import { delimiter, resolve } from 'node:path'
import type { Context } from '../../core/context.js'
import { digest, type Hash } from '../../core/digest.js'
import { MachsealError } from '../../core/error.js'
import { flag, phrase } from '../../core/phrase.js'
import type { ParsedCertificate } from '../../pki/certificate.js'
import { callNative, loadKoffi, loadLibrary, type NativeFunction } from '../../system/koffi.js'
import { asCertificate, fingerprintOf } from '../certificates.js'
import {
  type AvailableKey,
  allHashes,
  availableKey,
  type KeyQuery,
  type KeySource,
  type SignBytes,
} from '../key-source.js'

/** A CFTypeRef. By Apple's rule, one from a Create or Copy function must be released. */
type Ref = bigint

const coreFoundation = {
  CFArrayGetCount: 'long (void *)',
  CFArrayGetValueAtIndex: 'void * (void *, long)',
  CFDataCreate: 'void * (void *, void *, long)',
  CFDataGetBytePtr: 'void * (void *)',
  CFDataGetLength: 'long (void *)',
  CFDictionaryCreate: 'void * (void *, void **, void **, long, void *, void *)',
  CFErrorGetCode: 'long (void *)',
  CFRelease: 'void (void *)',
}

const security = {
  SecCertificateCopyData: 'void * (void *)',
  SecIdentityCopyCertificate: 'int32 (void *, _Out_ void **)',
  SecIdentityCopyPrivateKey: 'int32 (void *, _Out_ void **)',
  SecItemCopyMatching: 'int32 (void *, _Out_ void **)',
  SecKeyCreateSignature: 'void * (void *, void *, void *, _Out_ void **)',
  SecKeyIsAlgorithmSupported: 'uint8 (void *, long, void *)',
}

interface Frameworks
  extends Readonly<Record<keyof typeof coreFoundation | keyof typeof security, NativeFunction>> {
  /** The value of an exported constant, such as kSecClass. */
  constant(name: string): Ref
  /** Makes a CFDictionary from the names of constants. The caller must release it. */
  dictionary(constants: Readonly<Record<string, string>>): Ref
  /** Copies the bytes of a CFData, and releases it. */
  takeData(data: Ref): Buffer
}

/**
 * DYLD_FRAMEWORK_PATH is searched first. The system's frameworks are in the dyld shared cache and
 * not on disk, so their paths are not checked.
 */
function frameworkPath(name: string, { cwd, env }: Context): string {
  const below = `${name}.framework/${name}`
  const folders = env.DYLD_FRAMEWORK_PATH?.split(delimiter).filter(Boolean) ?? []
  const override = folders
    .map((folder) => resolve(cwd, folder, below))
    .find((path) => existsSync(path))
  if (override) return override
  if (process.platform === 'darwin') return `/System/Library/Frameworks/${below}`
  throw new MachsealError('unsupported', 'There is a Keychain only on macOS', {
    hint: phrase`Export the identity from Keychain Access as a .p12 file, and give it as ${flag('certificate')}.`,
  })
}

async function loadFrameworks(context: Context): Promise<Frameworks> {
  const paths = {
    core: frameworkPath('CoreFoundation', context),
    sec: frameworkPath('Security', context),
  }
  const koffi = await loadKoffi(context)
  const core = loadLibrary(koffi, paths.core)
  const sec = loadLibrary(koffi, paths.sec)
  function bind<Name extends string>(
    library: typeof core,
    signatures: Record<Name, string>,
  ): Record<Name, NativeFunction> {
    const bound = Object.entries<string>(signatures).map(([name, signature]) => [
      name,
      library.func(signature.replace('(', `${name}(`)),
    ])
    return Object.fromEntries(bound)
  }
  const cf = bind(core, coreFoundation)
  const constant = (name: string): Ref =>
    koffi.decode((name.startsWith('kCF') ? core : sec).symbol(name), 'void *')
  return {
    ...cf,
    ...bind(sec, security),
    constant,
    dictionary(constants) {
      const keys = Object.keys(constants).map(constant)
      const values = Object.values(constants).map(constant)
      const callbacks = ['Key', 'Value'].map((side) =>
        core.symbol(`kCFTypeDictionary${side}CallBacks`),
      )
      return cf.CFDictionaryCreate(null, keys, values, keys.length, ...callbacks)
    },
    takeData(data) {
      const length = Number(cf.CFDataGetLength(data))
      const bytes = Buffer.from(
        length > 0 ? koffi.decode(cf.CFDataGetBytePtr(data), 'uint8', length) : [],
      )
      cf.CFRelease(data)
      return bytes
    },
  }
}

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
    // An action runs on the runner's own Node, which need not be the one on the PATH.
    hint: `Unlock it with \`security unlock-keychain\`, and allow this Node to use the key: ${process.execPath}. docs/keys.md has the steps for a runner.`,
  })
}

/** Calls a function that returns an OSStatus and writes its result through its last parameter. */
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
): AvailableKey {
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
  // Signatures are made one at a time, so that one "Always Allow" answers the dialog for them all.
  return availableKey(publicKey, { hashes, concurrency: 1, sign, uri })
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
    // A call that is still waiting on a dialog is using its key. Leaking the references is then
    // safer than releasing them.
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
    const keys: AvailableKey[] = []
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
