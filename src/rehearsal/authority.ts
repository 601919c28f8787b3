/** A throwaway PKI in the shape of Apple's. Its keys never leave memory. */
import {
  createPublicKey,
  generateKeyPair,
  generateKeyPairSync,
  type KeyObject,
  sign,
} from 'node:crypto'
import { promisify } from 'node:util'
import type { Certificate, SignerKind } from '../core/certificate.js'
import { sequence } from '../formats/der.js'
import { encodeTicket, type TicketHash } from '../formats/ticket.js'
import { parseCertificate } from '../pki/certificate.js'
import { type CertificateTerms, issueCertificate } from '../pki/issue.js'
import { keyPurposes, markers } from '../pki/oids.js'
import { answerQuery } from '../pki/timestamp-authority.js'

const teamId = 'REHEARSAL0'
const rsa2048 = { modulusLength: 2048 }
const yearMilliseconds = 365 * 24 * 3600 * 1000

interface KeyAndChain {
  /** From the leaf to the root. */
  readonly chain: Uint8Array[]
  readonly key: KeyObject
}

interface LeafOverrides {
  /** The whole common name. */
  readonly name?: string
  readonly teamId?: string
  readonly notBefore?: Date
  readonly notAfter?: Date
  /** A private key. Without one, a new RSA key is made. */
  readonly key?: KeyObject
  readonly markers?: readonly string[]
}

export interface Authority {
  /** The root certificate, which a rehearsal trusts in place of Apple's. */
  readonly root: Uint8Array
  readonly teamId: string
  readonly application: KeyAndChain
  readonly installer: KeyAndChain
  issueLeaf(kind: SignerKind, overrides?: LeafOverrides): KeyAndChain
  issueTicket(hashes: readonly TicketHash[]): Uint8Array
  /** The TimeStampResp, which is a rejection if the request is bad. */
  answerTimestampQuery(request: Uint8Array): Uint8Array
}

interface IssuedCertificate extends KeyAndChain {
  readonly subject: Certificate['subject']
  readonly der: Uint8Array
}

interface LeafProfile extends Pick<CertificateTerms, 'keyPurposes' | 'markers'> {
  readonly title: string
  readonly issuer?: 'developerId' | 'developerRelations'
}

const leafProfiles: Readonly<Record<SignerKind, LeafProfile>> = {
  'developer-id-application': {
    title: 'Developer ID Application',
    issuer: 'developerId',
    markers: [markers.developerIdApplication],
  },
  'developer-id-installer': {
    title: 'Developer ID Installer',
    issuer: 'developerId',
    markers: [markers.developerIdInstaller],
    keyPurposes: [keyPurposes.developerIdInstaller],
  },
  development: {
    title: 'Apple Development',
    issuer: 'developerRelations',
    markers: [markers.iphoneDeveloper, markers.macDeveloper],
  },
  distribution: {
    title: 'Apple Distribution',
    issuer: 'developerRelations',
    markers: [markers.iphoneDistribution, markers.macDistribution],
  },
  'app-store-installer': {
    title: '3rd Party Mac Developer Installer',
    issuer: 'developerRelations',
    markers: [markers.macInstaller],
    keyPurposes: [keyPurposes.appStoreInstaller],
  },
  'other-apple': { title: 'Software Signing', issuer: 'developerRelations' },
  'self-signed': { title: 'Self-signed' },
}

/** The authority's clock starts at `now` and then advances in real time. */
export async function createAuthority(
  now: Date,
  organization = 'machseal rehearsal, not for distribution',
): Promise<Authority> {
  const started = performance.now()
  const clock = (): Date => new Date(now.getTime() + performance.now() - started)
  const newRsaKey = promisify(generateKeyPair)
  const leafKeys = Promise.all([newRsaKey('rsa', rsa2048), newRsaKey('rsa', rsa2048)])

  /**
   * Issues a certificate for one of Apple's authorities or services. Most of the real ones have RSA
   * keys, but those take far longer to make.
   */
  function service(
    name: string,
    terms: Pick<CertificateTerms, 'role' | 'keyPurposes' | 'markers'>,
    issuer?: IssuedCertificate,
  ): IssuedCertificate {
    const subject = { CN: `Rehearsal ${name}`, O: organization }
    const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' })
    const validity = { notBefore: yearsFrom(now, -20), notAfter: yearsFrom(now, 20) }
    return issue({ ...terms, ...validity, subject }, privateKey, issuer)
  }

  const root = service('Root CA', { role: 'authority' })
  const authority = (name: string, marker: string): IssuedCertificate =>
    service(`${name} Authority`, { role: 'authority', markers: [marker] }, root)
  const issuers = {
    developerId: authority('Developer ID', markers.developerIdAuthority),
    developerRelations: authority('Developer Relations', markers.developerRelationsAuthority),
  }
  const timestamps = service(
    'Timestamp Signer',
    { role: 'leaf', keyPurposes: [keyPurposes.timeStamping] },
    authority('Timestamp', markers.timestampAuthority),
  )
  const tickets = service(
    'Ticket Signer',
    { role: 'leaf', markers: [markers.ticketSigner] },
    authority('Ticket', markers.ticketAuthority),
  )
  const timestampSigner = { ...timestamps, leaf: parseCertificate(timestamps.der) }

  function issueLeaf(kind: SignerKind, overrides: LeafOverrides = {}): KeyAndChain {
    const { title, issuer, ...profile } = leafProfiles[kind]
    const {
      teamId: team = teamId,
      name = `${title}: Rehearsal (${team})`,
      notAfter = yearsFrom(now, 5),
      notBefore = yearsFrom(notAfter < now ? notAfter : now, -1),
      key = generateKeyPairSync('rsa', rsa2048).privateKey,
      markers = profile.markers,
    } = overrides
    const subject = { UID: team, CN: name, OU: team, O: organization, C: 'US' }
    const terms = {
      keyPurposes: [keyPurposes.codeSigning],
      ...profile,
      markers,
      notBefore,
      notAfter,
    }
    const { chain } = issue({ ...terms, subject, role: 'leaf' }, key, issuer && issuers[issuer])
    return { chain, key }
  }

  const [application, installer] = await leafKeys
  return {
    root: root.der,
    teamId,
    application: issueLeaf('developer-id-application', {
      key: application.privateKey,
      // The real certificate may be allowed to sign kexts, so the stand-in is allowed to as well.
      markers: [markers.developerIdApplication, markers.kext],
    }),
    installer: issueLeaf('developer-id-installer', { key: installer.privateKey }),
    issueLeaf,
    issueTicket: (hashes) =>
      encodeTicket(
        { chain: sequence(...tickets.chain.slice(0, -1)), issued: clock(), hashes },
        (signed) => sign('sha256', signed, tickets.key),
      ),
    answerTimestampQuery: (request) => answerQuery(request, timestampSigner, clock()),
  }
}

/** Self-signed, unless there is an issuer. */
function issue(
  terms: Omit<CertificateTerms, 'publicKey'>,
  key: KeyObject,
  issuer?: IssuedCertificate,
): IssuedCertificate {
  const { subject } = terms
  const publicKey = createPublicKey(key)
  const der = issueCertificate({ ...terms, publicKey }, issuer ?? { subject, key })
  return { subject, key, der, chain: [der, ...(issuer?.chain ?? [])] }
}

function yearsFrom(date: Date, years: number): Date {
  return new Date(date.getTime() + years * yearMilliseconds)
}
