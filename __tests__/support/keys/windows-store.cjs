// Runs on Windows' Node. It fills the certificate store, runs the jobs of job.json through the built
// library, empties the store again, and prints what happened. One process does it all, since Wine is
// slow to start.
const { createPrivateKey } = require('node:crypto')
const { readFileSync } = require('node:fs')
const koffi = require('koffi')

const job = JSON.parse(readFileSync('job.json', 'utf8'))
const [crypt32, advapi32, ncrypt] = ['crypt32', 'advapi32', 'ncrypt'].map((name) =>
  koffi.load(`${name}.dll`),
)
const openStore = crypt32.func('void *CertOpenStore(intptr, uint32, void *, uint32, str16)')
const acquireContext = advapi32.func(
  'int CryptAcquireContextW(_Out_ void **, str16, str16, uint32, uint32)',
)
const providerInfo = koffi.struct({
  container: 'str16',
  provider: 'str16',
  type: 'uint32',
  flags: 'uint32',
  count: 'uint32',
  parameters: 'void *',
  spec: 'uint32',
})
const CRYPT_NEWKEYSET = 8
const CRYPT_DELETEKEYSET = 16

function must(result, what) {
  if (!result) throw new Error(`${what} failed`)
  return result
}

const words = (...numbers) => Buffer.from(Uint32Array.from(numbers).buffer)

/** The named numbers of an RSA key of 2048 bits, most significant byte first. */
function numbersOf(pem, ...names) {
  const jwk = createPrivateKey(pem).export({ format: 'jwk' })
  return names.map((name) => {
    const bytes = Buffer.from(jwk[name], 'base64url')
    return Buffer.concat([Buffer.alloc(('nd'.includes(name) ? 256 : 128) - bytes.length), bytes])
  })
}

/** Stores an identity, with its key in a CryptoAPI container. Returns a function that removes it. */
function install({ certificate, key, container, location, provider, type }) {
  const der = Buffer.from(certificate, 'base64')
  const store = must(openStore(10, 0, null, location, 'MY'), 'CertOpenStore')
  const [context, keys] = [[null], [null]]
  const add = crypt32.func(
    'int CertAddEncodedCertificateToStore(void *, uint32, void *, uint32, uint32, _Out_ void **)',
  )
  must(add(store, 1, der, der.length, 3, context), 'Adding the certificate')
  if (key) {
    must(acquireContext(keys, container, provider, type, CRYPT_NEWKEYSET), 'Making the container')
    // A PRIVATEKEYBLOB for CALG_RSA_SIGN.
    const numbers = numbersOf(key, 'n', 'p', 'q', 'dp', 'dq', 'qi', 'd').map((one) => one.reverse())
    const blob = Buffer.concat([words(0x207, 0x2400, 0x32415352, 2048, 65537), ...numbers])
    const importKey = advapi32.func(
      'int CryptImportKey(void *, void *, uint32, void *, uint32, _Out_ void **)',
    )
    must(importKey(keys[0], blob, blob.length, null, 0, [null]), 'CryptImportKey')
    advapi32.func('int CryptReleaseContext(void *, uint32)')(keys[0], 0)
    const info = {
      container,
      provider,
      type,
      flags: 0,
      count: 0,
      parameters: null,
      spec: 2,
    }
    const setProperty = crypt32.func('CertSetCertificateContextProperty', 'int', [
      'void *',
      'uint32',
      'uint32',
      koffi.pointer(providerInfo),
    ])
    must(setProperty(context[0], 2, 0, info), 'Linking the key')
  }
  const commit = () =>
    crypt32.func('int CertControlStore(void *, uint32, uint32, void *)')(store, 1, 3, null)
  commit()
  return () => {
    crypt32.func('int CertDeleteCertificateFromStore(void *)')(context[0])
    commit()
    if (key) acquireContext(keys, container, provider, type, CRYPT_DELETEKEYSET)
  }
}

/** Wine's store holds no CNG keys. So this key is imported into CNG, and given out as the store's. */
function cngKey(pem) {
  const [storage, key] = [[null], [null]]
  ncrypt.func('uint32 NCryptOpenStorageProvider(_Out_ void **, str16, uint32)')(storage, null, 0)
  const numbers = numbersOf(pem, 'n', 'p', 'q')
  const blob = Buffer.concat([
    words(0x32415352, 2048, 3, 256, 128, 128),
    Buffer.of(1, 0, 1),
    ...numbers,
  ])
  const importKey = ncrypt.func(
    'uint32 NCryptImportKey(void *, void *, str16, void *, _Out_ void **, void *, uint32, uint32)',
  )
  must(
    importKey(storage[0], null, 'RSAPRIVATEBLOB', null, key, blob, blob.length, 0) === 0,
    'NCryptImportKey',
  )
  return key[0]
}

let givenKey = null
const { load } = koffi
koffi.load = (path) => {
  const library = load(path)
  const giveKey = (_certificate, _flags, _reserved, handle, spec, _mustFree, done) => {
    handle[0] = givenKey
    spec[0] = 0xffffffff
    done(null, 1)
  }
  const func = (signature) =>
    givenKey && signature.includes('CryptAcquireCertificatePrivateKey')
      ? { async: giveKey }
      : library.func(signature)
  return { func }
}

/** Whether Windows' own importer opens the file, and finds a key for its certificate. */
function imports({ file, password }) {
  const data = readFileSync(file)
  const blob = koffi.pointer(koffi.struct({ length: 'uint32', data: 'void *' }))
  const PKCS12_NO_PERSIST_KEY = 0x8000
  const store = crypt32.func('PFXImportCertStore', 'void *', [blob, 'str16', 'uint32'])(
    { length: data.length, data },
    password,
    PKCS12_NO_PERSIST_KEY,
  )
  const certificate =
    store && crypt32.func('void *CertEnumCertificatesInStore(void *, void *)')(store, null)
  const property = crypt32.func(
    'int CertGetCertificateContextProperty(void *, uint32, void *, _Inout_ uint32 *)',
  )
  const CERT_KEY_CONTEXT_PROP_ID = 5
  return Boolean(certificate && property(certificate, CERT_KEY_CONTEXT_PROP_ID, null, [0]))
}

async function main() {
  const machseal = await import('./dist/index.js')
  const removals = []
  const results = {}
  try {
    for (const identity of job.identities) removals.push(install(identity))
    for (const [name, { verb, args, cng }] of Object.entries(job.runs)) {
      givenKey = cng && cngKey(cng)
      results[name] = await machseal[verb](...args).catch(({ code, message }) => ({
        code,
        message,
      }))
    }
  } finally {
    for (const remove of removals) remove()
  }
  console.log(JSON.stringify({ ...results, imports: job.imports.map(imports) }))
}

main()
