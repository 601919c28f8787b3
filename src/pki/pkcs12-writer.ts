// Writes a .p12 file (RFC 7292): one encrypted safe of certificates, and one with an encrypted key.
// It uses Triple DES and a SHA-1 MAC. macOS before 15 and Windows Server 2016 cannot import a file
// with AES and SHA-256, and OpenSSL 3 does not open RC2 by default.

import { createCipheriv, createHmac, type KeyObject, randomBytes } from 'node:crypto'
import { digest } from '../core/digest.js'
import {
  constructedBit,
  derNull,
  derTags,
  integer,
  octets,
  oid,
  sequence,
  setOf,
  tagged,
  wholeElement,
} from '../formats/der.js'
import { contentTypes } from './oids.js'
import { deriveKey, idPbeSha1TripleDes, ids, pkcs12Cipher, sha1 } from './pkcs12.js'

const idFriendlyName = '1.2.840.113549.1.9.20'
const idLocalKeyId = '1.2.840.113549.1.9.21'
const idX509Certificate = '1.2.840.113549.1.9.22.1'
/** OpenSSL's default. Every run that signs with the file pays for these rounds. */
const rounds = 2048
const saltBytes = 8

interface Pkcs12Contents {
  /** What Keychain Access and Windows call the key. */
  readonly name: string
  readonly key: KeyObject
  /** DER. */
  readonly leaf: Uint8Array
  readonly issuers: readonly Uint8Array[]
}

/** Writes a ContentInfo or a bag. Both are an OID followed by a value inside an explicit tag. */
function typeAndValue(id: string, value: Uint8Array, ...attributes: Uint8Array[]): Buffer {
  return sequence(oid(id), tagged(derTags.context0, value), ...attributes)
}

function encrypt(plain: Uint8Array, text: string): { algorithm: Buffer; data: Buffer } {
  const parameters = sequence(octets(randomBytes(saltBytes)), integer(BigInt(rounds)))
  const { name, key, iv } = pkcs12Cipher(idPbeSha1TripleDes, wholeElement(parameters), {
    text,
    legacy: text,
  })
  const cipher = createCipheriv(name, key, iv)
  return {
    algorithm: sequence(oid(idPbeSha1TripleDes), parameters),
    data: Buffer.concat([cipher.update(plain), cipher.final()]),
  }
}

/** An importer pairs the key with the certificate that has the same localKeyId. */
function pairingAttributes({ name, leaf }: Pkcs12Contents): Buffer {
  const attributes = [
    sequence(oid(idLocalKeyId), tagged(derTags.set, octets(digest('sha1', leaf)))),
    sequence(
      oid(idFriendlyName),
      tagged(derTags.set, tagged(derTags.bmpString, Buffer.from(name, 'utf16le').swap16())),
    ),
  ]
  return setOf(derTags.set, attributes)
}

function certificateSafe(contents: Pkcs12Contents, password: string): Buffer {
  const bag = (der: Uint8Array, ...attributes: Uint8Array[]): Buffer =>
    typeAndValue(ids.certBag, typeAndValue(idX509Certificate, octets(der)), ...attributes)
  const bags = [
    bag(contents.leaf, pairingAttributes(contents)),
    ...contents.issuers.map((der) => bag(der)),
  ]
  const { algorithm, data } = encrypt(sequence(...bags), password)
  const implicitOctets = tagged(derTags.context0 & ~constructedBit, data)
  const encrypted = sequence(oid(contentTypes.data), algorithm, implicitOctets)
  return typeAndValue(ids.encryptedData, sequence(integer(0n), encrypted))
}

function keySafe(contents: Pkcs12Contents, password: string): Buffer {
  const { algorithm, data } = encrypt(
    contents.key.export({ type: 'pkcs8', format: 'der' }),
    password,
  )
  const bag = typeAndValue(
    ids.pkcs8ShroudedKeyBag,
    sequence(algorithm, octets(data)),
    pairingAttributes(contents),
  )
  return typeAndValue(contentTypes.data, octets(sequence(bag)))
}

function macData(content: Uint8Array, text: string): Buffer {
  const salt = randomBytes(saltBytes)
  const key = deriveKey(sha1, 'mac', { password: { text, legacy: text }, salt, rounds }, sha1.bytes)
  const mac = createHmac(sha1.name, key).update(content).digest()
  const digestInfo = sequence(sequence(oid(sha1.oid), derNull), octets(mac))
  return sequence(digestInfo, octets(salt), integer(BigInt(rounds)))
}

export function writePkcs12(contents: Pkcs12Contents, password: string): Buffer {
  const safes = sequence(certificateSafe(contents, password), keySafe(contents, password))
  return sequence(
    integer(3n),
    typeAndValue(contentTypes.data, octets(safes)),
    macData(safes, password),
  )
}
