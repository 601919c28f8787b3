// A .p12 file (RFC 7292) is a list of safes under a MAC. A safe, which may be encrypted, is a list
// of bags. A bag holds a certificate or a key, and a key is usually encrypted by itself.
import {
  damagedKeyFile,
  type Field,
  fieldsOf,
  octetsOf,
  oidOf,
  parseSequence,
} from './pkcs12-ber.js'
import {
  decrypt,
  encodingsOf,
  macMatches,
  type Password,
  unsupportedScheme,
} from './pkcs12-cipher.js'

const ids = {
  data: '1.2.840.113549.1.7.1',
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
function typed(field: Field): [id: string, value: Field] {
  const [id, tagged] = fieldsOf(field)
  return [oidOf(id), fieldsOf(tagged)[0]]
}

async function decryptSequence([algorithm, data]: Field[], password: Password): Promise<Field> {
  return parseSequence(await decrypt(algorithm, octetsOf(data), password))
}

async function readSafes(content: Uint8Array, password: Password): Promise<Reading> {
  const reading: Reading = { certificates: [], keys: [], opened: 0, failed: 0 }
  const open = async (encrypted: Field[]): Promise<Field> => {
    const plain = await decryptSequence(encrypted, password)
    reading[plain ? 'opened' : 'failed']++
    return plain
  }
  const bagsOf = async ([id, safe]: [string, Field]): Promise<Field[]> => {
    if (id === ids.data) return fieldsOf(parseSequence(octetsOf(safe)))
    if (id !== ids.encryptedData) unsupportedScheme(id)
    const plain = await open(fieldsOf(fieldsOf(safe)[1]).slice(1))
    return plain ? fieldsOf(plain) : []
  }
  for (const safe of fieldsOf(parseSequence(content))) {
    for (const [id, value] of (await bagsOf(typed(safe))).map(typed)) {
      if (id === ids.certBag) reading.certificates.push(octetsOf(typed(value)[1]))
      if (id !== ids.keyBag && id !== ids.pkcs8ShroudedKeyBag) continue
      const key = id === ids.keyBag ? value : await open(fieldsOf(value))
      if (key) reading.keys.push(key.valueBeforeDecodeView)
    }
  }
  return reading
}

/** Undefined if the password is wrong. A file that it opens only in part is damaged instead. */
export async function openPkcs12(der: Uint8Array, text: string): Promise<KeyFile | undefined> {
  const [, authenticatedSafe, macData] = fieldsOf(parseSequence(der))
  const content = octetsOf(typed(authenticatedSafe)[1])
  const encodings = encodingsOf(text)
  const proven = macData && encodings.find((password) => macMatches(macData, content, password))
  for (const password of proven ? [proven] : encodings) {
    const { certificates, keys, opened, failed } = await readSafes(content, password)
    if (failed === 0 && (proven || !macData)) return { certificates, keys }
    if (proven || opened > 0) throw damagedKeyFile()
  }
  return undefined
}

/** An ENCRYPTED PRIVATE KEY, which is a .p12 file's key bag by itself. */
export async function openEncryptedKey(
  der: Uint8Array,
  text: string,
): Promise<KeyFile | undefined> {
  const encrypted = fieldsOf(parseSequence(der))
  for (const password of encodingsOf(text)) {
    const key = await decryptSequence(encrypted, password)
    if (key) return { certificates: [], keys: [key.valueBeforeDecodeView] }
  }
  return undefined
}
