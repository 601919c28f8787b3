// A .p12 file (RFC 7292) is a list of safes under a MAC. A safe, which may be encrypted, is a list
// of bags. A bag holds a certificate or a key, and a key is usually encrypted by itself.
import { MachsealError } from '../core/error.js'
import {
  childrenOf,
  constructedBit,
  type Element,
  malformed,
  onlyChild,
  readOctets,
  readOid,
  tags,
  wholeElement,
} from './ber.js'
import { contentTypes } from './oids.js'
import {
  decrypt,
  encodingsOf,
  macMatches,
  type Password,
  unsupportedScheme,
} from './pkcs12-cipher.js'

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
interface Reading extends KeyFile {
  opened: number
  failed: number
}

/** The shape of a ContentInfo and of a bag: a type, then a value inside an explicit tag. */
function typed(element: Element | undefined): [id: string, value: Element] {
  const [id, tagged] = childrenOf(element)
  return [readOid(id), onlyChild(tagged, tags.context0)]
}

/** Undefined for a wrong password, whose result is not one well-formed SEQUENCE. */
async function decryptSequence(
  [algorithm, data]: Element[],
  password: Password,
): Promise<Element | undefined> {
  // In a safe, the ciphertext is an OCTET STRING under an implicit tag.
  const octets = readOctets(
    data && { ...data, tag: tags.octetString | (data.tag & constructedBit) },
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

async function readSafes(content: Uint8Array, password: Password): Promise<Reading> {
  const reading: Reading = { certificates: [], keys: [], opened: 0, failed: 0 }
  const open = async (encrypted: Element[]): Promise<Element | undefined> => {
    const plain = await decryptSequence(encrypted, password)
    reading[plain ? 'opened' : 'failed']++
    return plain
  }
  const bagsOf = async ([id, safe]: [string, Element]): Promise<Element[]> => {
    if (id === contentTypes.data) return childrenOf(wholeElement(readOctets(safe)))
    if (id !== ids.encryptedData) unsupportedScheme(id)
    const plain = await open(childrenOf(childrenOf(safe)[1]).slice(1))
    return plain ? childrenOf(plain) : []
  }
  for (const safe of childrenOf(wholeElement(content))) {
    for (const [id, value] of (await bagsOf(typed(safe))).map(typed)) {
      if (id === ids.certBag) reading.certificates.push(readOctets(typed(value)[1]))
      if (id !== ids.keyBag && id !== ids.pkcs8ShroudedKeyBag) continue
      const key = id === ids.keyBag ? value : await open(childrenOf(value))
      if (key) reading.keys.push(key.bytes)
    }
  }
  return reading
}

async function asKeyFile<T>(read: () => Promise<T>): Promise<T> {
  return read().catch((error) => {
    if (!(error instanceof MachsealError && error.code === 'damaged')) throw error
    throw new MachsealError('bad-credentials', 'The key file is damaged or cut short', {
      hint: 'Export it again. For a secret, paste the whole output of `base64 < FILE`.',
    })
  })
}

/** Undefined if the password is wrong. A file that it opens only in part is damaged instead. */
export function openPkcs12(der: Uint8Array, text: string): Promise<KeyFile | undefined> {
  return asKeyFile(async () => {
    const [, authenticatedSafe, macData] = childrenOf(wholeElement(der))
    const content = readOctets(typed(authenticatedSafe)[1])
    const encodings = encodingsOf(text)
    const proven = macData && encodings.find((password) => macMatches(macData, content, password))
    for (const password of proven ? [proven] : encodings) {
      const { certificates, keys, opened, failed } = await readSafes(content, password)
      if (failed === 0 && (proven || !macData)) return { certificates, keys }
      if (proven || opened > 0) throw malformed()
    }
    return undefined
  })
}

/** An ENCRYPTED PRIVATE KEY, which is a .p12 file's key bag by itself. */
export function openEncryptedKey(der: Uint8Array, text: string): Promise<KeyFile | undefined> {
  return asKeyFile(async () => {
    for (const password of encodingsOf(text)) {
      const key = await decryptSequence(childrenOf(wholeElement(der)), password)
      if (key) return { certificates: [], keys: [key.bytes] }
    }
    return undefined
  })
}
