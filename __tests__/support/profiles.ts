import { X509Certificate } from 'node:crypto'
import { plistFromJson } from '../../src/formats/plist/value.js'
import { encodeXmlPlist } from '../../src/formats/plist/xml.js'
import { developerId, identityPem } from './apple.js'
import { fileWith } from './builds.js'
import { authority } from './notary.js'
import { run } from './zip.js'

const leaves = new Map()

/** One certificate of the throwaway PKI for each kind and team, with the options that sign by it. */
export async function member(kind, teamId = 'TEAM000001') {
  const pki = await authority()
  const name = `${kind} ${teamId}`
  if (!leaves.has(name)) leaves.set(name, pki.issueLeaf(kind, { teamId, key: pki.application.key }))
  const credentials = leaves.get(name)
  const { trusting } = await developerId()
  return { teamId, credentials, options: { ...trusting, certificate: [identityPem(credentials)] } }
}

/** The path of a profile for `holder` that OpenSSL signs, by default in Apple's name. */
export async function profileFor(t, holder, bundleId, terms = {}) {
  const { platform = 'OSX', expires = new Date('2099-01-01'), entitlements, issuer } = terms
  const { teamId, credentials } = holder
  const { prefix = teamId } = terms
  const appId = platform === 'OSX' ? 'com.apple.application-identifier' : 'application-identifier'
  const values = new Map(
    plistFromJson({
      Platform: [platform],
      TeamIdentifier: [teamId],
      ApplicationIdentifierPrefix: [prefix],
      Entitlements: {
        [appId]: `${prefix}.${bundleId}`,
        'com.apple.developer.team-identifier': teamId,
        'keychain-access-groups': [`${prefix}.*`],
        ...entitlements,
      },
    }),
  )
  values.set('ExpirationDate', expires).set('DeveloperCertificates', [credentials.chain[0]])
  const signer = (issuer ?? (await member('other-apple'))).credentials
  const above = signer.chain.slice(1).map((der) => new X509Certificate(der).toString())
  const path = fileWith('app.provisionprofile', '')
  const args = [
    ...['cms', '-sign', '-nodetach', '-binary', '-outform', 'DER', '-out', path],
    ...['-signer', fileWith('signer.pem', identityPem(signer))],
    ...(above.length > 0 ? ['-certfile', fileWith('chain.pem', above.join(''))] : []),
  ]
  run(t, 'openssl', args, { input: encodeXmlPlist(values) })
  return path
}
