// A .p12 file (RFC 7292) is a list of safes under a MAC. A safe, which may be encrypted, is a list
// of bags. A bag holds a certificate or a key, and a key is usually encrypted by itself.

import { createDecipheriv, createHmac, hash as hashOnce, pbkdf2Sync } from 'node:crypto'
import { asBuffer, roundUp, sameBytes } from '../core/bytes.js'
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

const ids = {
  encryptedData: '1.2.840.113549.1.7.6',
  keyBag: '1.2.840.113549.1.12.10.1.1',
  pkcs8ShroudedKeyBag: '1.2.840.113549.1.12.10.1.2',
  certBag: '1.2.840.113549.1.12.10.1.3',
}

export interface KeyFile {
  /** DER. */
  readonly certificates: Uint8Array[]
  /** PKCS#8 DER. */
  readonly keys: Uint8Array[]
}

/** What one password made of a file, and how many encrypted parts it opened or failed on. */
interface SafeContents extends KeyFile {
  opened: number
  failed: number
}

/** The shape of a ContentInfo and of a bag: a type, then a value inside an explicit tag. */
function typeAndValue(element: DerElement | undefined): [id: string, value: DerElement] {
  const [id, tagged] = childrenOf(element)
  return [readOid(id), onlyChild(tagged, derTags.context0)]
}

/** Undefined for a wrong password, whose result is not one well-formed SEQUENCE. */
async function decryptSequence(
  [algorithm, data]: DerElement[],
  password: Password,
): Promise<DerElement | undefined> {
  // In a safe, the ciphertext is an OCTET STRING under an implicit tag.
  const octets = readOctets(
    data && { ...data, tag: derTags.octetString | (data.tag & constructedBit) },
  )
  const plain = await decrypt(algorithm, octets, password)
  try {
    const element = wholeElement(plain)
    childrenOf(element)
    return element
  } catch {
    return undefined
  }
}

async function readSafes(content: Uint8Array, password: Password): Promise<SafeContents> {
  const reading: SafeContents = { certificates: [], keys: [], opened: 0, failed: 0 }
  const open = async (encrypted: DerElement[]): Promise<DerElement | undefined> => {
    const plain = await decryptSequence(encrypted, password)
    reading[plain ? 'opened' : 'failed']++
    return plain
  }
  const bagsOf = async ([id, safe]: [string, DerElement]): Promise<DerElement[]> => {
    if (id === contentTypes.data) return childrenOf(wholeElement(readOctets(safe)))
    if (id !== ids.encryptedData) unsupportedScheme(id)
    const plain = await open(childrenOf(childrenOf(safe)[1]).slice(1))
    return plain ? childrenOf(plain) : []
  }
  for (const safe of childrenOf(wholeElement(content))) {
    for (const [id, value] of (await bagsOf(typeAndValue(safe))).map(typeAndValue)) {
      if (id === ids.certBag) reading.certificates.push(readOctets(typeAndValue(value)[1]))
      if (id !== ids.keyBag && id !== ids.pkcs8ShroudedKeyBag) continue
      const key = id === ids.keyBag ? value : await open(childrenOf(value))
      if (key) reading.keys.push(key.bytes)
    }
  }
  return reading
}

async function withKeyFileErrors<T>(read: () => Promise<T>): Promise<T> {
  return read().catch((error) => {
    if (!(error instanceof MachsealError && error.code === 'damaged')) throw error
    throw new MachsealError('bad-credentials', 'The key file is damaged or cut short', {
      hint: 'Export it again. For a secret, paste the whole output of `base64 < FILE`.',
    })
  })
}

/** Undefined if the password is wrong. A file that it opens only in part is damaged instead. */
export function openPkcs12(der: Uint8Array, text: string): Promise<KeyFile | undefined> {
  return withKeyFileErrors(async () => {
    const [, authenticatedSafe, macData] = childrenOf(wholeElement(der))
    const content = readOctets(typeAndValue(authenticatedSafe)[1])
    const encodings = encodingsOf(text)
    const proven = macData && encodings.find((password) => macMatches(macData, content, password))
    for (const password of proven ? [proven] : encodings) {
      const { certificates, keys, opened, failed } = await readSafes(content, password)
      if (failed === 0 && (proven || !macData)) return { certificates, keys }
      if (proven || opened > 0) throw malformedDer()
    }
    return undefined
  })
}

/** An ENCRYPTED PRIVATE KEY, which is a .p12 file's key bag by itself. */
export function openEncryptedKey(der: Uint8Array, text: string): Promise<KeyFile | undefined> {
  return withKeyFileErrors(async () => {
    for (const password of encodingsOf(text)) {
      const key = await decryptSequence(childrenOf(wholeElement(der)), password)
      if (key) return { certificates: [], keys: [key.bytes] }
    }
    return undefined
  })
}

// Password-based keys and ciphers: RFC 7292 appendices B and C, and PBES2 of RFC 8018.

/** PBES2 takes a password as UTF-8, and the older schemes as UTF-16. */
export interface Password {
  readonly text: string
  readonly bmp: Uint8Array
}

interface Cipher {
  readonly name: string
  readonly keyBytes: number
  readonly blockBytes: number
}

const hashes = [
  { name: 'sha1', blockBytes: 64, oid: hashOids.sha1, hmac: '1.2.840.113549.2.7' },
  { name: 'sha224', blockBytes: 64, oid: '2.16.840.1.101.3.4.2.4', hmac: '1.2.840.113549.2.8' },
  { name: 'sha256', blockBytes: 64, oid: hashOids.sha256, hmac: '1.2.840.113549.2.9' },
  { name: 'sha384', blockBytes: 128, oid: hashOids.sha384, hmac: '1.2.840.113549.2.10' },
  { name: 'sha512', blockBytes: 128, oid: hashOids.sha512, hmac: '1.2.840.113549.2.11' },
] as const
const [sha1] = hashes

const tripleDes: Cipher = { name: 'des-ede3-cbc', keyBytes: 24, blockBytes: 8 }
const pkcs12Ciphers: Readonly<Record<string, Cipher>> = {
  '1.2.840.113549.1.12.1.3': tripleDes,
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

export function unsupportedScheme(oid: string): never {
  throw new MachsealError('unsupported', `The key file uses an unusual scheme (${oid})`, {
    hint: 'Export it again from Keychain Access, or with the defaults of `openssl pkcs12 -export`.',
  })
}

/** The standard encoding first. Some writers drop an empty one's end, or widen each UTF-8 byte. */
export function encodingsOf(text: string): Password[] {
  const forms = new Set([`${text}\0`, text && `${Buffer.from(text).toString('latin1')}\0`])
  return [...forms].map((form) => ({ text, bmp: Buffer.from(form, 'utf16le').swap16() }))
}

function roundsOf(field: DerElement | undefined): number {
  const rounds = readSmallInteger(field)
  if (rounds < 1) throw malformedDer()
  enforceLimit('keyIterations', rounds)
  return rounds
}

/** RFC 7292 B.2, without end: the caller takes as many blocks as it needs. */
function* keyBlocks(
  { name, blockBytes }: (typeof hashes)[number],
  purpose: keyof typeof purposes,
  password: Password,
  salt: Uint8Array,
  rounds: number,
): Generator<Buffer, never> {
  const repeat = (bytes: Uint8Array): Buffer =>
    Buffer.alloc(roundUp(bytes.length, blockBytes), bytes)
  const input = Buffer.concat([repeat(salt), repeat(password.bmp)])
  for (;;) {
    let block: Buffer = Buffer.concat([Buffer.alloc(blockBytes, purposes[purpose]), input])
    for (let round = 0; round < rounds; round++) block = hashOnce(name, block, 'buffer')
    yield block
    const addend = repeat(block)
    for (let start = 0; start < input.length; start += blockBytes) {
      for (let index = blockBytes - 1, carry = 1; index >= 0; index--, carry >>= 8) {
        carry += input.readUInt8(start + index) + addend.readUInt8(index)
        input[start + index] = carry
      }
    }
  }
}

function take(blocks: Generator<Buffer, never>, length: number): Buffer {
  let bytes = Buffer.alloc(0)
  while (bytes.length < length) bytes = Buffer.concat([bytes, blocks.next().value])
  return bytes.subarray(0, length)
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
  const key = keyBlocks(hash, 'mac', password, readOctets(salt), rounds).next().value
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

function pkcs12Cipher(
  id: string,
  parameters: DerElement | undefined,
  password: Password,
): KeyedCipher {
  const cipher = pkcs12Ciphers[id] ?? unsupportedScheme(id)
  const [salt, iterations] = childrenOf(parameters)
  const derive = (purpose: 'key' | 'iv', length: number): Buffer =>
    take(keyBlocks(sha1, purpose, password, readOctets(salt), roundsOf(iterations)), length)
  return { ...cipher, key: derive('key', cipher.keyBytes), iv: derive('iv', cipher.blockBytes) }
}

/** Keychain Access still encrypts certificates with RC2, which Node has dropped. */
async function decryptRc2({ key, iv }: KeyedCipher, data: Uint8Array): Promise<Buffer> {
  const { default: rc2 } = await import('node-forge/lib/rc2.js')
  const { default: util } = await import('node-forge/lib/util.js')
  const binary = (bytes: Uint8Array): string => asBuffer(bytes).toString('latin1')
  const cipher = rc2.createDecryptionCipher(binary(key), key.length * 8)
  cipher.start(binary(iv))
  cipher.update(util.createBuffer(binary(data)))
  return Buffer.from(cipher.output.getBytes(), 'latin1')
}

/** With a wrong password, the result is noise. */
export async function decrypt(
  algorithm: DerElement | undefined,
  data: Uint8Array,
  password: Password,
): Promise<Uint8Array> {
  const [id, parameters] = childrenOf(algorithm)
  const cipher =
    readOid(id) === idPbes2
      ? pbes2Cipher(parameters, password)
      : pkcs12Cipher(readOid(id), parameters, password)
  const { name, key, iv, blockBytes } = cipher
  if (iv.length !== blockBytes || data.length % blockBytes !== 0) throw malformedDer()
  const padded =
    name === 'rc2'
      ? await decryptRc2(cipher, data)
      : createDecipheriv(name, key, iv).setAutoPadding(false).update(data)
  return padded.subarray(0, padded.length - (padded.at(-1) ?? 0))
}
