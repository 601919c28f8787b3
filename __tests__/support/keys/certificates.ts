// An authority in the shape of Apple's that certifies keys whose private half it never sees.
import { createPublicKey, generateKeyPairSync, verify, X509Certificate } from 'node:crypto'
import { openIdentity } from '../../../src/keys/open.js'
import { issueCertificate } from '../../../src/pki/issue.js'
import { keyPurposes, markers } from '../../../src/pki/oids.js'
import { testContext } from '../context.js'

export const rsaKey = () => generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey
export const ecKey = () => generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey
export const pem = (der) => new X509Certificate(der).toString()
export const teamId = 'KEYS000001'

const validity = { notBefore: new Date('2020-01-01'), notAfter: new Date('2120-01-01') }
const publicHalf = (key) => (key.type === 'public' ? key : createPublicKey(key))

function authority(CN, marks, issuer) {
  const own = { subject: { CN }, key: ecKey() }
  const terms = { ...own, ...validity, publicKey: publicHalf(own.key), markers: marks }
  return { ...own, der: issueCertificate({ ...terms, role: 'authority' }, issuer ?? own) }
}

const top = authority('Test Root', [])
const middle = authority('Test Developer ID Authority', [markers.developerIdAuthority], top)
export const rootPem = pem(top.der)
export const issuers = [middle.der, top.der]

const profiles = {
  code: ['Application', markers.developerIdApplication, keyPurposes.codeSigning],
  package: ['Installer', markers.developerIdInstaller, keyPurposes.developerIdInstaller],
}

/** The DER of a Developer ID certificate for a public or private key. */
export function certify(key, purpose = 'code', { holder = 'Example', ...terms } = {}) {
  const [title, marker, keyPurpose] = profiles[purpose]
  const subject = { CN: `Developer ID ${title}: ${holder} (${teamId})`, OU: teamId }
  const profile = { role: 'leaf', markers: [marker], keyPurposes: [keyPurpose] }
  return issueCertificate(
    { subject, publicKey: publicHalf(key), ...validity, ...profile, ...terms },
    middle,
  )
}

export const chainPem = (...leaves) => [...leaves, ...issuers].map(pem).join('')

/** Opens `place.key` with a certificate for `place.publicKey`. */
export async function openPlace(place, { purpose = 'code', env, context: host, ...settings } = {}) {
  const context = testContext({ env: { ...place.env, ...env }, ...host })
  const certificate = [pem(certify(place.publicKey, purpose))]
  const identity = await openIdentity(
    { key: place.key, certificate, ...settings },
    purpose,
    context,
  )
  return Object.assign(identity, { context })
}

/** Whether OpenSSL accepts what the identity makes of a message. */
export async function signs(identity, hash = 'sha256', message = Buffer.from('a message')) {
  const signature = await identity.sign({ message, hash, signal: new AbortController().signal })
  return verify(hash, message, new X509Certificate(identity.chain[0]).publicKey, signature)
}

/** The hashes that it offers, each checked by signing with it. */
export async function provenHashes(identity) {
  const results = []
  for (const hash of identity.hashes)
    results.push((await signs(identity, hash)) ? hash : `${hash} fails`)
  return results
}
