import type { CertificateSummary, IdentitySummary } from '../../core/result.js'
import { safeLine } from './safe-text.js'

const kinds: Readonly<Record<CertificateSummary['kind'], string>> = {
  'developer-id-application': 'Developer ID Application: for notarized releases',
  'developer-id-installer': 'Developer ID Installer: for notarized releases',
  development: 'Apple Development: for your own machines, and not for the notary',
  distribution: 'Apple Distribution: for the App Store, and not for the notary',
  'app-store-installer': 'Mac Installer Distribution: for the App Store, and not for the notary',
  'other-apple': 'another of Apple’s: not for the notary',
  'self-signed': 'not from Apple: Gatekeeper and the notary refuse it',
}
const targets = { code: 'code and disk images', package: 'installer packages' }

type Row = readonly [label: string, text: string | undefined]

function certificateRows(about: CertificateSummary): Row[] {
  const signs = about.signs.map((purpose) => targets[purpose]).join(', ')
  return [
    ['Kind', kinds[about.kind]],
    ['Team', about.teamId],
    ['Issued by', about.authorities.join(' < ')],
    ['Valid', `${about.notBefore.slice(0, 10)} to ${about.notAfter.slice(0, 10)}`],
    ['Signs', signs || `nothing. ${about.problem}`],
    ['SHA-1', about.sha1],
    ['SHA-256', about.sha256],
  ]
}

export function identityLines(identities: readonly IdentitySummary[]): string[] {
  if (identities.length === 0) return ['There are no keys.']
  return identities.flatMap(({ certificate, keyType, hasKey, key, hashes }) => {
    const rows: Row[] = [
      ...(certificate ? certificateRows(certificate) : []),
      ['Key', hasKey ? keyType : `${keyType}; the private key is not at hand`],
      ['Hashes', hashes?.join(', ')],
      ['URI', key],
    ]
    return [
      certificate?.name ?? 'A key with no certificate',
      ...rows.flatMap(([label, text]) => (text ? `  ${label.padEnd(11)}${text}` : [])),
    ].map(safeLine)
  })
}
