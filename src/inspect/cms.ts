// What a CMS signature and its timestamp say. No signature in them is checked.
import { asBuffer, sameBytes, toHex } from '../core/bytes.js'
import type { SliceSummary } from '../core/result.js'
import {
  childrenOf,
  type DerElement,
  firstElement,
  readOctets,
  readOid,
  readTime,
} from '../formats/der.js'
import { parseDictionary } from '../formats/plist/plist.js'
import { isArray } from '../formats/plist/value.js'
import { parseToken } from '../pki/cms-verify.js'
import { attributeOids, contentTypes, hashWithOid, signatureOids } from '../pki/oids.js'
import { parseSignedData, type SignedData } from '../pki/signed-data.js'
import type { Trust } from '../pki/trust.js'
import { hasPurpose } from '../pki/trust.js'
import {
  type CertificateDetails,
  type Certificates,
  certificatesAmong,
  describeCertificates,
  oidNamer,
  parseEach,
} from './certificates.js'
import type { Damage } from './damage.js'
import type { Details, RawParts } from './inspection.js'

type TimestampDetails = Details & { readonly time: string; readonly apple: boolean }

export type CmsDetails = Details & {
  readonly certificates: readonly CertificateDetails[]
  readonly timestamp?: TimestampDetails
}

const attributeName = oidNamer(attributeOids)
const contentTypeName = oidNamer(contentTypes)
const algorithmName = oidNamer(
  ...Object.entries(signatureOids).map(([key, oids]) =>
    Object.fromEntries(
      Object.entries(oids).map(([hash, oid]) => [
        hash === 'key' ? key : `${key} with ${hash}`,
        oid,
      ]),
    ),
  ),
)

const attributeReaders: Readonly<Record<string, (value: DerElement) => string | string[]>> = {
  [attributeOids.contentType]: (value) => contentTypeName(readOid(value)),
  [attributeOids.signingTime]: (value) => readTime(value).toISOString(),
  [attributeOids.messageDigest]: (value) => toHex(readOctets(value)),
  [attributeOids.hashAgility](value: DerElement): string[] {
    const listed = parseDictionary(readOctets(value)).get('cdhashes')
    return (isArray(listed) ? listed : []).filter((one) => one instanceof Uint8Array).map(toHex)
  },
  [attributeOids.hashAgilityV2](value: DerElement): string {
    const [algorithm, hash] = childrenOf(value)
    const oid = readOid(algorithm)
    return `${hashWithOid(oid) ?? oid} ${toHex(readOctets(hash))}`
  },
}

export function inspectCms(
  bytes: Uint8Array,
  trust: Trust,
  damage: Damage,
): { summary: SliceSummary; details: CmsDetails; raw: RawParts } {
  const data = damage.attempt('The CMS signature', () => parseSignedData(bytes))
  const certificates = data
    ? certificatesOf(data, trust, damage)
    : salvagedCertificates(bytes, trust, damage)
  for (const problem of certificates.problems) damage.note(problem)
  const token = data?.timestampToken
  const timestamp = token && timestampDetails(token, trust, damage)
  return {
    summary: {
      ...certificates.summary,
      timestamp: timestamp?.time,
      signingTime: data?.signingTime?.toISOString(),
    },
    details: {
      ...(data && signerDetails(data, damage)),
      certificates: certificates.details,
      timestamp,
    },
    raw: {
      // A package pads it with zeros.
      cms: data ? firstElement(bytes).bytes : bytes,
      certificates: certificates.pem,
      timestamp: token,
    },
  }
}

function certificatesOf(data: SignedData, trust: Trust, damage: Damage): Certificates {
  const carried = parseEach(data.certificates, trust, damage)
  const leaf = carried.find(
    ({ issuerName, serialNumber }) =>
      sameBytes(issuerName, data.issuerName) && sameBytes(serialNumber, data.serialNumber),
  )
  if (!leaf) damage.note('The certificate of the signer is missing')
  return describeCertificates(leaf, carried, trust, damage)
}

/** With the signer's own statement lost, the signer is the certificate that is fit to be one. */
function salvagedCertificates(bytes: Uint8Array, trust: Trust, damage: Damage): Certificates {
  const found = parseEach(certificatesAmong(asBuffer(bytes)), trust, damage)
  const leaf = found.find((one) => hasPurpose(one, 'code') || hasPurpose(one, 'package'))
  return describeCertificates(leaf, found, trust, damage)
}

function signerDetails(data: SignedData, damage: Damage): Details {
  const attributes = [...data.attributes].map(([oid, values]) => {
    const name = attributeName(oid)
    const read = attributeReaders[oid] ?? (({ bytes }: DerElement): string => toHex(bytes))
    const texts = damage.attempt(`The attribute ${name}`, () => values.flatMap(read))
    return [name, texts?.length === 1 ? texts[0] : texts]
  })
  return {
    digest: data.hash,
    algorithm: algorithmName(data.signatureOid),
    attributes: Object.fromEntries(attributes),
    signature: toHex(data.signature),
  }
}

function timestampDetails(
  bytes: Uint8Array,
  trust: Trust,
  damage: Damage,
): TimestampDetails | undefined {
  return damage.attempt('The timestamp', () => {
    const { time, imprintHash, imprint, nonce, tstInfo, signedData } = parseToken(bytes)
    const [, policy, , serialNumber] = childrenOf(firstElement(tstInfo))
    const { apple, details } = certificatesOf(signedData, trust, damage)
    return {
      time: time.toISOString(),
      apple,
      policy: readOid(policy),
      serialNumber: serialNumber && toHex(serialNumber.contents),
      nonce: nonce && toHex(firstElement(nonce).contents),
      imprint: `${imprintHash} ${toHex(imprint)}`,
      ...signerDetails(signedData, damage),
      certificates: details,
    }
  })
}
