// A .p12 file (RFC 7292) is a list of safes under a MAC. A safe, which may be encrypted, is a list
// of bags. A bag holds a certificate or a key, and a key is usually encrypted by itself.

import { createDecipheriv, createHmac, hash as hashOnce, pbkdf2Sync } from 'node:crypto'
import pbe, { type Digest } from 'node-forge/lib/pbe.js'
import rc2 from 'node-forge/lib/rc2.js'
import util from 'node-forge/lib/util.js'
import { asBuffer, sameBytes } from '../core/bytes.js'
import { MachsealError } from '../core/error.js'
import { enforceLimit } from '../core/limits.js'
import {
  childrenOf,
  constructedBit,
  type DerElement,
  derTags,
  malformedDer,
  onlyChild,
  readOctets,
  readOid,
  readSmallInteger,
  wholeElement,
} from '../formats/der.js'
import { contentTypes, hashOids } from './oids.js'

export const ids = {
  encryptedData: '1.2.840.113549.1.7.6',
  keyBag: '1.2.840.113549.1.12.10.1.1',
  pkcs8ShroudedKeyBag: '1.2.840.113549.1.12.10.1.2',
  certBag: '1.2.840.113549.1.12.10.1.3',
}

interface KeyFile {
  /** DER. */
  readonly certificates: Uint8Array[]
  /** PKCS#8 DER. */
  readonly keys: Uint8Array[]
}

/** What was read with one password, and how many encrypted parts it opened or failed to open. */
interface SafeContents extends KeyFile {
  opened: number
  failed: number
}

/** Reads a ContentInfo or a bag. Both are an OID followed by a value inside an explicit tag. */
function typeAndValue(element: DerElement | undefined): [id: string, value: DerElement] {
  const [id, tagged] = childrenOf(element)
  return [readOid(id), onlyChild(tagged, derTags.context0)]
}

/**
 * Returns undefined for a wrong password, which shows in a result that is not one well-formed
 * SEQUENCE.
 */
function decryptSequence(
  [algorithm, data]: DerElement[],
  password: Password,
): DerElement | undefined {
  // In a safe, the ciphertext is an OCTET STRING under an implicit tag.
  const octets = readOctets(
    data && { ...data, tag: derTags.octetString | (data.tag & constructedBit) },
  )
  const plain = decrypt(algorithm, octets, password)
  try {
    const element = wholeElement(plain)
    childrenOf(element)
    return element
  } catch {
    return undefined
  }
}

function readSafes(content: Uint8Array, password: Password): SafeContents {
  const contents: SafeContents = { certificates: [], keys: [], opened: 0, failed: 0 }
  const open = (encrypted: DerElement[]): DerElement | undefined => {
    const plain = decryptSequence(encrypted, password)
    contents[plain ? 'opened' : 'failed']++
    return plain
  }
  const bagsOf = ([id, safe]: [string, DerElement]): DerElement[] => {
    if (id === contentTypes.data) return childrenOf(wholeElement(readOctets(safe)))
    if (id !== ids.encryptedData) unsupportedScheme(id)
    const plain = open(childrenOf(childrenOf(safe)[1]).slice(1))
    return plain ? childrenOf(plain) : []
  }
  for (const safe of childrenOf(wholeElement(content))) {
    for (const [id, value] of bagsOf(typeAndValue(safe)).map(typeAndValue)) {
      if (id === ids.certBag) contents.certificates.push(readOctets(typeAndValue(value)[1]))
      if (id !== ids.keyBag && id !== ids.pkcs8ShroudedKeyBag) continue
      const key = id === ids.keyBag ? value : open(childrenOf(value))
      if (key) contents.keys.push(key.bytes)
    }
  }
  return contents
}

async function withKeyFileErrors<T>(read: () => T): Promise<T> {
  try {
    return read()
  } catch (error) {
    if (!(error instanceof MachsealError && error.code === 'damaged')) throw error
    throw new MachsealError('bad-credentials', 'The key file is damaged or cut short', {
      hint: 'Export it again. For a secret, paste the whole output of `base64 < FILE`.',
    })
  }
}

/**
 * Returns undefined if the password is wrong. If the password opens only part of the file, the file
 * is reported as damaged.
 */
export function openPkcs12(der: Uint8Array, text: string): Promise<KeyFile | undefined> {
  return withKeyFileErrors(() => {
    const [, authenticatedSafe, macData] = childrenOf(wholeElement(der))
    const content = readOctets(typeAndValue(authenticatedSafe)[1])
    const encodings = encodingsOf(text)
    const proven = macData && encodings.find((password) => macMatches(macData, content, password))
    for (const password of proven ? [proven] : encodings) {
      const { certificates, keys, opened, failed } = readSafes(content, password)
      if (failed === 0 && (proven || !macData)) return { certificates, keys }
      if (proven || opened > 0) throw malformedDer()
    }
    return undefined
  })
}

/**
 * Opens the DER of an ENCRYPTED PRIVATE KEY block, which has the same form as a key bag in a .p12
 * file.
 */
export function openEncryptedKey(der: Uint8Array, text: string): Promise<KeyFile | undefined> {
  return withKeyFileErrors(() => {
    for (const password of encodingsOf(text)) {
      const key = decryptSequence(childrenOf(wholeElement(der)), password)
      if (key) return { certificates: [], keys: [key.bytes] }
    }
    return undefined
  })
}

// Password-based keys and ciphers: RFC 7292 appendices B and C, and PBES2 of RFC 8018.

interface Password {
  /** PBES2 uses this, as UTF-8. */
  readonly text: string
  /** The older schemes use this, as UTF-16 with a final NUL. Null stands for no bytes at all. */
  readonly legacy: string | null
}

interface Cipher {
  readonly name: string
  readonly keyBytes: number
  readonly blockBytes: number
}

const hashes = [
  { name: 'sha1', bytes: 20, blockBytes: 64, oid: hashOids.sha1, hmac: '1.2.840.113549.2.7' },
  {
    name: 'sha224',
    bytes: 28,
    blockBytes: 64,
    oid: '2.16.840.1.101.3.4.2.4',
    hmac: '1.2.840.113549.2.8',
  },
  { name: 'sha256', bytes: 32, blockBytes: 64, oid: hashOids.sha256, hmac: '1.2.840.113549.2.9' },
  { name: 'sha384', bytes: 48, blockBytes: 128, oid: hashOids.sha384, hmac: '1.2.840.113549.2.10' },
  { name: 'sha512', bytes: 64, blockBytes: 128, oid: hashOids.sha512, hmac: '1.2.840.113549.2.11' },
] as const
export const [sha1] = hashes

export const idPbeSha1TripleDes = '1.2.840.113549.1.12.1.3'
const tripleDes: Cipher = { name: 'des-ede3-cbc', keyBytes: 24, blockBytes: 8 }
const pkcs12Ciphers: Readonly<Record<string, Cipher>> = {
  [idPbeSha1TripleDes]: tripleDes,
  '1.2.840.113549.1.12.1.4': { name: 'des-ede-cbc', keyBytes: 16, blockBytes: 8 },
  '1.2.840.113549.1.12.1.5': { name: 'rc2', keyBytes: 16, blockBytes: 8 },
  '1.2.840.113549.1.12.1.6': { name: 'rc2', keyBytes: 5, blockBytes: 8 },
}
const pbes2Ciphers: Readonly<Record<string, Cipher>> = {
  '1.2.840.113549.3.7': tripleDes,
  '2.16.840.1.101.3.4.1.2': { name: 'aes-128-cbc', keyBytes: 16, blockBytes: 16 },
  '2.16.840.1.101.3.4.1.22': { name: 'aes-192-cbc', keyBytes: 24, blockBytes: 16 },
  '2.16.840.1.101.3.4.1.42': { name: 'aes-256-cbc', keyBytes: 32, blockBytes: 16 },
}
const idPbes2 = '1.2.840.113549.1.5.13'
const idPbkdf2 = '1.2.840.113549.1.5.12'
const purposes = { key: 1, iv: 2, mac: 3 }

function unsupportedScheme(oid: string): never {
  throw new MachsealError('unsupported', `The key file uses an unusual scheme (${oid})`, {
    hint: 'Export it again from Keychain Access, or with the defaults of `openssl pkcs12 -export`.',
  })
}

/**
 * The ways in which programs encode a password, the standard one first. Some leave out the NUL of
 * an empty password, and some turn each byte of its UTF-8 into a UTF-16 character.
 */
function encodingsOf(text: string): Password[] {
  const forms = new Set([text, text === '' ? null : Buffer.from(text).toString('latin1')])
  return [...forms].map((legacy) => ({ text, legacy }))
}

function roundsOf(field: DerElement | undefined): number {
  const rounds = readSmallInteger(field)
  if (rounds < 1) throw malformedDer()
  enforceLimit('keyIterations', rounds)
  return rounds
}

/** node-forge holds bytes in strings, one to a character. */
function toForge(bytes: Uint8Array): util.ByteStringBuffer {
  return util.createBuffer(asBuffer(bytes).toString('latin1'))
}

function fromForge(buffer: util.ByteStringBuffer): Buffer {
  return Buffer.from(buffer.getBytes(), 'latin1')
}

type HashScheme = (typeof hashes)[number]

/** Lets node-forge hash with Node, which is much faster over the thousands of rounds of a key. */
function nodeDigest({ name, bytes, blockBytes }: HashScheme): Digest {
  let input = ''
  return {
    digestLength: bytes,
    blockLength: blockBytes,
    start() {
      input = ''
    },
    update(more) {
      input += more
    },
    digest: () => util.createBuffer(hashOnce(name, Buffer.from(input, 'latin1'), 'binary')),
  }
}

/** Derives a key as RFC 7292 B.2 says, which Node does not offer. */
export function deriveKey(
  hash: HashScheme,
  purpose: keyof typeof purposes,
  { password, salt, rounds }: { password: Password; salt: Uint8Array; rounds: number },
  length: number,
): Buffer {
  const id = purposes[purpose]
  return fromForge(
    pbe.generatePkcs12Key(password.legacy, toForge(salt), id, rounds, length, nodeDigest(hash)),
  )
}

export function macMatches(
  macData: DerElement | undefined,
  content: Uint8Array,
  password: Password,
): boolean {
  const [digestInfo, salt, iterations] = childrenOf(macData)
  const [algorithm, expected] = childrenOf(digestInfo)
  const id = readOid(childrenOf(algorithm)[0])
  const hash = hashes.find(({ oid }) => oid === id) ?? unsupportedScheme(id)
  const rounds = iterations ? roundsOf(iterations) : 1
  const key = deriveKey(hash, 'mac', { password, salt: readOctets(salt), rounds }, hash.bytes)
  return sameBytes(createHmac(hash.name, key).update(content).digest(), readOctets(expected))
}

type KeyedCipher = Cipher & { readonly key: Uint8Array; readonly iv: Uint8Array }

function pbes2Cipher(parameters: DerElement | undefined, password: Password): KeyedCipher {
  const [derivation, encryption] = childrenOf(parameters)
  const [derivationId, settings] = childrenOf(derivation)
  if (readOid(derivationId) !== idPbkdf2) unsupportedScheme(readOid(derivationId))
  const [salt, iterations, ...optional] = childrenOf(settings)
  const prf = optional.find(({ tag }) => tag === derTags.sequence)
  const prfId = prf ? readOid(childrenOf(prf)[0]) : sha1.hmac
  const hash = hashes.find(({ hmac }) => hmac === prfId) ?? unsupportedScheme(prfId)
  const [cipherId, iv] = childrenOf(encryption)
  const cipher = pbes2Ciphers[readOid(cipherId)] ?? unsupportedScheme(readOid(cipherId))
  const rounds = roundsOf(iterations)
  const key = pbkdf2Sync(password.text, readOctets(salt), rounds, cipher.keyBytes, hash.name)
  return { ...cipher, key, iv: readOctets(iv) }
}

export function pkcs12Cipher(
  id: string,
  parameters: DerElement | undefined,
  password: Password,
): KeyedCipher {
  const cipher = pkcs12Ciphers[id] ?? unsupportedScheme(id)
  const [salt, iterations] = childrenOf(parameters)
  const input = { password, salt: readOctets(salt), rounds: roundsOf(iterations) }
  const key = deriveKey(sha1, 'key', input, cipher.keyBytes)
  return { ...cipher, key, iv: deriveKey(sha1, 'iv', input, cipher.blockBytes) }
}

/** Keychain Access still encrypts certificates with RC2, which Node has dropped. */
function decryptRc2({ key, iv }: KeyedCipher, data: Uint8Array): Buffer {
  const cipher = rc2.createDecryptionCipher(toForge(key).getBytes(), key.length * 8)
  cipher.start(toForge(iv).getBytes())
  cipher.update(toForge(data))
  return fromForge(cipher.output)
}

/** A wrong password gives random bytes, not an error. */
function decrypt(
  algorithm: DerElement | undefined,
  data: Uint8Array,
  password: Password,
): Uint8Array {
  const [id, parameters] = childrenOf(algorithm)
  const cipher =
    readOid(id) === idPbes2
      ? pbes2Cipher(parameters, password)
      : pkcs12Cipher(readOid(id), parameters, password)
  const { name, key, iv, blockBytes } = cipher
  if (iv.length !== blockBytes || data.length % blockBytes !== 0) throw malformedDer()
  const padded =
    name === 'rc2'
      ? decryptRc2(cipher, data)
      : createDecipheriv(name, key, iv).setAutoPadding(false).update(data)
  return padded.subarray(0, padded.length - (padded.at(-1) ?? 0))
}
