// The object identifiers that certificates and signatures use.

import type { SubjectField } from '../core/certificate.js'
import type { Hash } from '../core/digest.js'

export const appleArc = '1.2.840.113635.100'

/** The extensions by which Apple says what a certificate is for. */
export const markers = {
  iphoneDeveloper: `${appleArc}.6.1.2`,
  iphoneDistribution: `${appleArc}.6.1.4`,
  macDistribution: `${appleArc}.6.1.7`,
  macInstaller: `${appleArc}.6.1.8`,
  macDeveloper: `${appleArc}.6.1.12`,
  developerIdApplication: `${appleArc}.6.1.13`,
  developerIdInstaller: `${appleArc}.6.1.14`,
  kext: `${appleArc}.6.1.18`,
  ticketSigner: `${appleArc}.6.1.30`,
  developerRelationsAuthority: `${appleArc}.6.2.1`,
  developerIdAuthority: `${appleArc}.6.2.6`,
  timestampAuthority: `${appleArc}.6.2.9`,
  ticketAuthority: `${appleArc}.6.2.17`,
} as const

/** Values of the extended key usage. */
export const keyPurposes = {
  codeSigning: '1.3.6.1.5.5.7.3.3',
  timeStamping: '1.3.6.1.5.5.7.3.8',
  ocspSigning: '1.3.6.1.5.5.7.3.9',
  softwareUpdate: `${appleArc}.4.1`,
  appStoreInstaller: `${appleArc}.4.9`,
  developerIdInstaller: `${appleArc}.4.13`,
} as const

export const extensionOids = {
  subjectKeyIdentifier: '2.5.29.14',
  keyUsage: '2.5.29.15',
  subjectAltName: '2.5.29.17',
  basicConstraints: '2.5.29.19',
  certificatePolicies: '2.5.29.32',
  authorityKeyIdentifier: '2.5.29.35',
  extKeyUsage: '2.5.29.37',
} as const

/** In the order in which Apple writes a leaf's name. */
export const subjectOids: ReadonlyMap<SubjectField, string> = new Map([
  ['UID', '0.9.2342.19200300.100.1.1'],
  ['CN', '2.5.4.3'],
  ['D', '2.5.4.13'],
  ['OU', '2.5.4.11'],
  ['O', '2.5.4.10'],
  ['STREET', '2.5.4.9'],
  ['L', '2.5.4.7'],
  ['ST', '2.5.4.8'],
  ['C', '2.5.4.6'],
])

export const contentTypes = {
  data: '1.2.840.113549.1.7.1',
  signedData: '1.2.840.113549.1.7.2',
  tstInfo: '1.2.840.113549.1.9.16.1.4',
} as const

export const attributeOids = {
  contentType: '1.2.840.113549.1.9.3',
  messageDigest: '1.2.840.113549.1.9.4',
  signingTime: '1.2.840.113549.1.9.5',
  signingCertificate: '1.2.840.113549.1.9.16.2.12',
  timeStampToken: '1.2.840.113549.1.9.16.2.14',
  signingCertificateV2: '1.2.840.113549.1.9.16.2.47',
  hashAgility: `${appleArc}.9.1`,
  hashAgilityV2: `${appleArc}.9.2`,
} as const

export const hashOids: Readonly<Record<Hash, string>> = {
  sha1: '1.3.14.3.2.26',
  sha256: '2.16.840.1.101.3.4.2.1',
  sha384: '2.16.840.1.101.3.4.2.2',
  sha512: '2.16.840.1.101.3.4.2.3',
}

export function hashWithOid(oid: string): Hash | undefined {
  return (Object.keys(hashOids) as Hash[]).find((hash) => hashOids[hash] === oid)
}

export type KeyType = 'rsa' | 'ec'

/**
 * Signature algorithms by key type and hash. `key` is the OID of the key type alone, which CMS also
 * accepts.
 */
export const signatureOids: Readonly<Record<KeyType, Record<Hash | 'key', string>>> = {
  rsa: {
    key: '1.2.840.113549.1.1.1',
    sha1: '1.2.840.113549.1.1.5',
    sha256: '1.2.840.113549.1.1.11',
    sha384: '1.2.840.113549.1.1.12',
    sha512: '1.2.840.113549.1.1.13',
  },
  ec: {
    key: '1.2.840.10045.2.1',
    sha1: '1.2.840.10045.4.1',
    sha256: '1.2.840.10045.4.3.2',
    sha384: '1.2.840.10045.4.3.3',
    sha512: '1.2.840.10045.4.3.4',
  },
}
