// The identities in Windows' certificate store: winstore:NAME. Windows hands out a key either through
// CNG (ncrypt.h) or, if its provider is an old one, through CryptoAPI (wincrypt.h).

import type { Context } from '../core/context.js'
import { digest, type Hash } from '../core/digest.js'
import { MachsealError } from '../core/error.js'
import { flag, phrase } from '../core/phrase.js'
import { ecdsaDer, type ParsedCertificate } from '../pki/certificate.js'
import {
  callNative,
  type Koffi,
  loadKoffi,
  loadLibrary,
  type NativeFunction,
} from '../system/koffi.js'
import { onWindows } from '../system/windows.js'
import { asCertificate, fingerprintOf } from './certificates.js'
import {
  type AvailableKey,
  allHashes,
  availableKey,
  type KeyQuery,
  type KeySource,
  type SignBytes,
} from './key-source.js'

type Handle = bigint

const libraries = {
  crypt32: {
    CertOpenStore: 'void * (intptr, uint32, void *, uint32, str16)',
    CertCloseStore: 'int (void *, uint32)',
    CertEnumCertificatesInStore: 'void * (void *, void *)',
    CertDuplicateCertificateContext: 'void * (void *)',
    CertFreeCertificateContext: 'int (void *)',
    CertGetCertificateContextProperty: 'int (void *, uint32, void *, _Inout_ uint32 *)',
    CryptAcquireCertificatePrivateKey:
      'int (void *, uint32, void *, _Out_ void **, _Out_ uint32 *, _Out_ int *)',
  },
  ncrypt: {
    NCryptSignHash:
      'uint32 (void *, str16 *, void *, uint32, void *, uint32, _Out_ uint32 *, uint32)',
  },
  advapi32: {
    CryptGetProvParam: 'int (void *, uint32, void *, _Inout_ uint32 *, uint32)',
    CryptAcquireContextA: 'int (_Out_ void **, void *, str, uint32, uint32)',
    CryptReleaseContext: 'int (void *, uint32)',
    CryptCreateHash: 'int (void *, uint32, void *, uint32, _Out_ void **)',
    CryptSetHashParam: 'int (void *, uint32, void *, uint32)',
    CryptSignHashW: 'int (void *, uint32, void *, uint32, void *, _Inout_ uint32 *)',
    CryptDestroyHash: 'int (void *)',
  },
}

type FunctionName = {
  [Name in keyof typeof libraries]: keyof (typeof libraries)[Name]
}[keyof typeof libraries]
type Api = Readonly<Record<FunctionName, NativeFunction>>

const CERT_STORE_PROV_SYSTEM_W = 10
const CERT_STORE_OPEN_EXISTING_FLAG = 0x4000
const CERT_STORE_READONLY_FLAG = 0x8000
const CERT_SYSTEM_STORE_CURRENT_USER = 0x10000
const CERT_SYSTEM_STORE_LOCAL_MACHINE = 0x20000
const CERT_KEY_PROV_INFO_PROP_ID = 2
const CRYPT_ACQUIRE_CACHE_FLAG = 0x1
const CRYPT_ACQUIRE_PREFER_NCRYPT_KEY_FLAG = 0x20000
const CERT_NCRYPT_KEY_SPEC = 0xffffffff
const BCRYPT_PAD_PKCS1 = 2
const HP_HASHVAL = 2
const PP_CONTAINER = 6
const PP_KEYSET_TYPE = 27
const PROV_RSA_AES = 24
const MS_ENH_RSA_AES_PROV = 'Microsoft Enhanced RSA and AES Cryptographic Provider'
/** CALG_SHA1 and its kin. */
const algorithmIds: Readonly<Record<Hash, number>> = {
  sha1: 0x8004,
  sha256: 0x800c,
  sha384: 0x800d,
  sha512: 0x800e,
}
/** Enough for the largest RSA key that Windows takes, of 16,384 bits. */
const signatureBytes = 2048
const what = 'The Windows certificate store'

function bind(koffi: Koffi): Api {
  // Windows always loads its known DLLs from its own folder, but ncrypt.dll is not one of them.
  const kernel = loadLibrary(koffi, 'kernel32.dll')
  const path = Buffer.alloc(2048)
  const length: number = kernel.func('uint32 __stdcall GetSystemDirectoryW(void *, uint32)')(
    path,
    path.length / 2,
  )
  const folder = path.toString('utf16le', 0, length * 2)
  const bound = Object.entries(libraries).flatMap(([file, signatures]) => {
    const library = loadLibrary(koffi, `${folder}\\${file}.dll`)
    return Object.entries(signatures).map(([name, signature]) => [
      name,
      library.func(signature.replace('(', `__stdcall ${name}(`)),
    ])
  })
  return Object.fromEntries(bound)
}

function failure(problem: string): MachsealError {
  return new MachsealError('signer-failed', `${what} ${problem}`, {
    hint: 'Check that this user may use the key, and that its token is plugged in. For a key of the machine, see Manage Private Keys in certlm.msc.',
  })
}

interface PrivateKey {
  readonly handle: Handle
  /** AT_SIGNATURE or AT_KEYEXCHANGE for CryptoAPI, or CERT_NCRYPT_KEY_SPEC. */
  readonly spec: number
}

/** With the cache flag the certificate owns the key's handle, and frees it along with itself. */
async function acquire(api: Api, certificate: Handle): Promise<PrivateKey> {
  const handle: [Handle] = [0n]
  const spec: [number] = [0]
  const flags = CRYPT_ACQUIRE_CACHE_FLAG | CRYPT_ACQUIRE_PREFER_NCRYPT_KEY_FLAG
  if (
    await callNative(
      what,
      api.CryptAcquireCertificatePrivateKey,
      certificate,
      flags,
      null,
      handle,
      spec,
      [0],
    )
  )
    return { handle: handle[0], spec: spec[0] }
  throw failure('cannot open the certificate’s private key')
}

async function signWithCng(
  api: Api,
  { handle }: PrivateKey,
  isRsa: boolean,
  hash: Hash,
  value: Buffer,
): Promise<Buffer> {
  const signature = Buffer.alloc(signatureBytes)
  const length: [number] = [0]
  // BCRYPT_PKCS1_PADDING_INFO has one field, the name of the hash.
  const padding = isRsa ? [hash.toUpperCase()] : null
  const status = await callNative<number>(
    what,
    api.NCryptSignHash,
    handle,
    padding,
    value,
    value.length,
    signature,
    signature.length,
    length,
    isRsa ? BCRYPT_PAD_PKCS1 : 0,
  )
  if (status !== 0) throw failure(`refused to sign (0x${status.toString(16)})`)
  const bytes = signature.subarray(0, length[0])
  return isRsa ? bytes : ecdsaDer(bytes)
}

/**
 * An imported .p12 file usually lands in one of Microsoft's providers that predate SHA-2. They share
 * their key containers with the one that has it. The caller must release the result.
 */
function reopenedWithSha2(api: Api, provider: Handle): Handle | undefined {
  const container = Buffer.alloc(1024)
  const keysetType = Buffer.alloc(4)
  const reopened: [Handle] = [0n]
  const isOpen =
    api.CryptGetProvParam(provider, PP_CONTAINER, container, [container.length], 0) &&
    api.CryptGetProvParam(provider, PP_KEYSET_TYPE, keysetType, [keysetType.length], 0) &&
    api.CryptAcquireContextA(
      reopened,
      container,
      MS_ENH_RSA_AES_PROV,
      PROV_RSA_AES,
      keysetType.readUInt32LE(),
    )
  return isOpen ? reopened[0] : undefined
}

async function signWithCryptoApi(
  api: Api,
  { handle, spec }: PrivateKey,
  hash: Hash,
  value: Buffer,
): Promise<Buffer> {
  const hashObject: [Handle] = [0n]
  const startHash = (provider: Handle): boolean =>
    api.CryptCreateHash(provider, algorithmIds[hash], null, 0, hashObject) !== 0
  const isStarted = startHash(handle)
  const reopened = isStarted ? undefined : reopenedWithSha2(api, handle)
  if (!isStarted && !(reopened && startHash(reopened))) {
    throw new MachsealError('signer-failed', `The key’s provider cannot sign with ${hash}`, {
      hint: 'Import the .p12 again with: certutil -user -csp "Microsoft Software Key Storage Provider" -importPFX FILE',
    })
  }
  const signature = Buffer.alloc(signatureBytes)
  const length: [number] = [signature.length]
  const isSigned =
    api.CryptSetHashParam(hashObject[0], HP_HASHVAL, value, 0) &&
    (await callNative(what, api.CryptSignHashW, hashObject[0], spec, null, 0, signature, length))
  api.CryptDestroyHash(hashObject[0])
  if (reopened) api.CryptReleaseContext(reopened, 0)
  if (!isSigned) throw failure('refused to sign')
  // CryptoAPI writes the least significant byte first.
  return signature.subarray(0, length[0]).reverse()
}

interface StoredCertificate {
  /** A PCCERT_CONTEXT, which must be freed. */
  readonly handle: Handle
  readonly certificate: ParsedCertificate
}

/** The certificates that have a private key, in the Personal store of the user or the machine. */
function certificatesIn(koffi: Koffi, api: Api, location: number): StoredCertificate[] {
  const flags = location | CERT_STORE_OPEN_EXISTING_FLAG | CERT_STORE_READONLY_FLAG
  const store: Handle | null = api.CertOpenStore(CERT_STORE_PROV_SYSTEM_W, 0, null, flags, 'MY')
  if (!store) return []
  const startOfContext = koffi.struct({ encoding: 'uint32', der: 'void *', length: 'uint32' })
  const next = (previous: Handle | null): Handle | null =>
    api.CertEnumCertificatesInStore(store, previous)
  const found: StoredCertificate[] = []
  for (let handle = next(null); handle; handle = next(handle)) {
    if (!api.CertGetCertificateContextProperty(handle, CERT_KEY_PROV_INFO_PROP_ID, null, [0]))
      continue
    const { der, length } = koffi.decode(handle, startOfContext)
    const certificate = asCertificate(Buffer.from(koffi.decode(der, 'uint8', length)))
    if (certificate)
      found.push({ handle: api.CertDuplicateCertificateContext(handle), certificate })
  }
  // Windows keeps the store open until its last certificate is freed.
  api.CertCloseStore(store, 0)
  return found
}

export async function openWindowsStore(
  { uri, isLooking }: KeyQuery,
  context: Context,
): Promise<KeySource> {
  if (!onWindows) {
    throw new MachsealError('unsupported', 'There is a certificate store only on Windows', {
      hint: phrase`Export the identity there as a .pfx file, and give it as ${flag('certificate')}.`,
    })
  }
  const koffi = await loadKoffi(context)
  const api = bind(koffi)
  const stored = [CERT_SYSTEM_STORE_CURRENT_USER, CERT_SYSTEM_STORE_LOCAL_MACHINE].flatMap(
    (location) => certificatesIn(koffi, api, location),
  )
  if (stored.length === 0 && !isLooking) {
    throw new MachsealError('no-identity', `${what} holds no certificate with a private key`, {
      hint: 'Import the .p12 into the Personal store of the machine, or of the user that runs this.',
    })
  }
  let unfinished = 0

  function keyOf({ handle, certificate }: StoredCertificate): AvailableKey {
    const { publicKey } = certificate
    const sign: SignBytes = async ({ message, hash, signal }) => {
      signal.throwIfAborted()
      unfinished++
      // A key is opened only to sign, since opening one can ask for its smart card.
      const key = await acquire(api, handle)
      const value = digest(hash, message)
      const signature = await (key.spec === CERT_NCRYPT_KEY_SPEC
        ? signWithCng(api, key, publicKey.asymmetricKeyType === 'rsa', hash, value)
        : signWithCryptoApi(api, key, hash, value))
      unfinished--
      return signature
    }
    // Signatures are made one at a time, so that Windows asks for a PIN only once.
    return availableKey(publicKey, {
      hashes: allHashes,
      concurrency: 1,
      sign,
      uri: `winstore:${fingerprintOf(certificate)}`,
    })
  }

  return {
    certificates: stored.map(({ certificate }) => certificate),
    keys: stored.map(keyOf),
    name: uri.slice('winstore:'.length),
    async close(): Promise<void> {
      // A call that failed or was cancelled may still wait on a dialog, and be using its key.
      // Leaking the handles is then safer than freeing them.
      if (unfinished === 0)
        for (const { handle } of stored.splice(0)) api.CertFreeCertificateContext(handle)
    },
  }
}
